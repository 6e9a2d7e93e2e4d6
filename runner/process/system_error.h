// Errors for what the machine kept tiltlab from doing, with the setting that is the likely cause.
#ifndef RUNNER_PROCESS_SYSTEM_ERROR_H
#define RUNNER_PROCESS_SYSTEM_ERROR_H

#include "runner/support/supervisor/protocol.h"
#include "tiltlab/error.h"

// Records a TL_FAILURE, followed by the meaning of the errno value `cause` unless that is zero.
// Returns false.
bool system_error_set(tl_error *error, int cause, const char *format, ...) TL_PRINTF(3, 4);

// The same for the system_error in a report on the executable `path`, whose run wrote `errors`.
void system_error_describe(const supervisor_report *report, const char *path, const char *errors,
                           tl_error *error);

// In place of strsignal.
const char *signal_meaning(int number);

#endif
