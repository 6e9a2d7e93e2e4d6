// Replaces some of a folder's files by others, all or none, and leaves the folder itself alone.
#ifndef SYSTEM_FOLDERS_SWAP_H
#define SYSTEM_FOLDERS_SWAP_H

#include "system/files.h"

// Names are relative paths. The caller holds the target's lock.
typedef struct {
    const char *target;
    const char *scratch; // Lies in the target, and has the files that are coming in SCRATCH_NEW.
    const string_list *leaving, *coming;
} file_swap;

// Waits for the folder's lock, and clears what a killed run has left.
held_lock swap_lock(const char *target);

// What has the place of `name` or of one of its folders, or NULL. The caller frees it.
char *swap_obstacle(const char *target, const char *name);

// Overwrites nothing. If a move fails, those before it are undone; a file that cannot be moved back
// is named in the error. Folders that are left empty are removed. The moves are made behind a
// stand-in, so that not even a kill shows half of them.
bool swap_files(const file_swap *swap, tl_error *error);

#endif
