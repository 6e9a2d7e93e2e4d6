// How much of the disk a confined run takes up.
#ifndef RUNNER_SUPPORT_SUPERVISOR_DISK_H
#define RUNNER_SUPPORT_SUPERVISOR_DISK_H

#include "runner/support/supervisor/offspring.h"

// Counts what lies in the folder, and the files without a name that the processes hold open.
bool disk_is_overused(const char *folder, const offspring_usage *holders, int64_t most_bytes);

#endif
