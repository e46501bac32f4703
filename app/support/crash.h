/* For a call into a library that a broken file can crash. Until the guard ends, a crash prints
 * `message` as the program's last line and exits with status 2. One guard at a time. */
#pragma once
#include "support/problem.h"

void crash_guard_begin(const problem *message);
void crash_guard_end(void);
