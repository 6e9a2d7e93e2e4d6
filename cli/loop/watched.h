// The files that a run of `test` depends on, and whether they have been saved.
//
// Their dates are looked at again and again. The kernel's notices would miss whatever a Windows
// editor saves under WSL, and whatever changes on a network drive.
#ifndef CLI_LOOP_WATCHED_H
#define CLI_LOOP_WATCHED_H

#include "cli/options/problem.h"
#include "runner/cache/fingerprint.h"

// Starts with the first.
typedef struct {
    const problem_arguments *given;
    string_list paths, folders;
    cache_key of_paths, of_folders;
} watched_files;

// Since the last call.
bool watched_files_have_changed(watched_files *self);
void watched_files_free(watched_files *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(watched_files, watched_files_free)

#endif
