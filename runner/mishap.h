// Errors for what the machine kept tiltlab from doing, with the setting that is likely to blame.
#ifndef RUNNER_MISHAP_H
#define RUNNER_MISHAP_H

#include "runner/support/warden.h"
#include "tiltlab/error.h"

// Records a TL_FAILURE, followed by the meaning of the errno value `cause` unless that is zero.
// Returns false.
bool mishap_fail(tl_error *error, int cause, const char *format, ...) TL_PRINTF(3, 4);

// The same for the mishap in a report on the executable `path`, whose run wrote `errors`.
void mishap_describe(const warden_report *report, const char *path, const char *errors,
                     tl_error *error);

#endif
