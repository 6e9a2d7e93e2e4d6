// Reads what GCC says, for c.c; the contracts are in model/language.h.
#ifndef RUNNER_LANGUAGES_GCC_H
#define RUNNER_LANGUAGES_GCC_H

#include "runner/model/program_data.h"

// The few warnings that nearly always mean a mistake are among these.
#define GCC_WARNING_FLAGS                                                                          \
    "-Wreturn-type -Wuninitialized -Wmaybe-uninitialized -Wformat -Wparentheses -Wempty-body "     \
    "-Wsequence-point -Wunused-value -fno-diagnostics-show-caret"

warning_weight gcc_weigh_warning(const program *warned, tl_span message);
bool gcc_trim_complaint(tl_text *errors);

// Sees through what stands on PATH in its place: ccache, or somebody's script.
bool gcc_identify(const program *self, const char *tool, fingerprint *print);

#endif
