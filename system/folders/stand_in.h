// Hides a folder while it is being changed, so that its path never shows half of the change.
//
// A copy made of hard links trades places with the folder in one step, and trades back in another.
// If the process is killed in between, the copy stays, and is the folder as it was.
#ifndef SYSTEM_FOLDERS_STAND_IN_H
#define SYSTEM_FOLDERS_STAND_IN_H

#include "system/files.h"

typedef struct {
    char *path;   // Of the folder, without links.
    char *hidden; // Where the folder is now: `path` again if its file system cannot hide it.
    held_lock lock;
} stand_in;

// For all three, the caller holds the folder's lock. The copy lacks `scratch`, which is a
// path within the folder, without links.
stand_in stand_in_begin(const char *folder, const char *scratch);
bool stand_in_end(stand_in *self, tl_error *error);
void stand_in_clear(const char *folder); // What a killed run has left beside it.

#endif
