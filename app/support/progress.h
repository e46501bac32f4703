/* A line on standard error that shows what a long job is doing, and for how long. Nothing is
 * written unless that is a terminal and the job outlasts half a second. The line is wiped at the
 * end. */
#pragma once

typedef struct progress progress;

/* `path` is the file being worked on. NULL, which the others accept, where nothing would be shown.
 * A stage is a short text that lasts as long as the job, such as "reading". */
progress *progress_start(const char *path, const char *stage);
void progress_stage(progress *self, const char *stage);
/* How much of the stage is done, from 0 to 1. */
void progress_share(progress *self, double share);
void progress_end(progress *self);
