/* Keeps the graphics stack's own blocks out of LeakSanitizer's reports. */
#pragma once

/* Mesa keeps a few blocks in globals, which look leaked once it is unloaded. Under AddressSanitizer
 * this keeps the driver loaded until exit; otherwise it does nothing. */
void keep_driver_for_leak_check(void);
