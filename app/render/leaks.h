/* Mesa's drivers keep a few blocks in globals, which look leaked once the driver is unloaded. */
#pragma once

/* Under AddressSanitizer, keeps the OpenGL driver loaded until exit, so that nothing has to be
 * suppressed. Otherwise does nothing. */
void keep_driver_for_leak_check(void);
