// Replaces some of a folder's files by others, all or none, and leaves the folder itself alone.
#ifndef SYSTEM_SWAP_H
#define SYSTEM_SWAP_H

#include "system/strings.h"

// The three folders are on one file system. Names are relative paths.
typedef struct {
    const char *target;
    const char *fresh; // Holds the files that are coming.
    const char *aside; // Receives those that are leaving.
    const string_list *leaving, *coming;
} file_swap;

// What has the place of `name` or of one of its folders, or NULL. The caller frees it.
char *swap_obstacle(const char *target, const char *name);

// Overwrites nothing. If a move fails, those before it are undone; a file that cannot be moved back
// is named in the error. Folders that are left empty are removed.
bool swap_files(const file_swap *swap, tl_error *error);

#endif
