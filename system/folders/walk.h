// Lists all the files under a folder.
#ifndef SYSTEM_FOLDERS_WALK_H
#define SYSTEM_FOLDERS_WALK_H

#include "system/files.h"

// Adds paths relative to `folder`: its own files in natural order, and then those of each
// subfolder. Links are followed, but into no folder twice. Hidden folders are left out.
bool folder_walk(const char *folder, string_list *files, tl_error *error);

// The same, but a link counts as a file wherever it leads.
bool folder_walk_without_links(const char *folder, string_list *files, tl_error *error);

// Like the first, with `folder` at the start of each path.
bool folder_walk_paths(const char *folder, string_list *paths, tl_error *error);

#endif
