// Files in the folder of a run. The program may have put anything there, so no link is followed.
#ifndef RUNNER_RUN_RUN_FILES_H
#define RUNNER_RUN_RUN_FILES_H

#include "tiltlab/text.h"

// There must be nothing of that name yet.
bool run_file_create(const char *path, tl_span contents, tl_error *error);

// Replaces `contents` with its first bytes. False, with none, for all but an ordinary file.
bool run_file_read(const char *path, size_t most_bytes, tl_text *contents);

#endif
