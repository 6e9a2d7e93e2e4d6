// Files and folders. Every error names the path and the cause.
#ifndef SYSTEM_FILES_H
#define SYSTEM_FILES_H

#include "system/strings.h"

// Opens a file that the user named; "-" is standard input. Returns -1 on failure.
int file_open(const char *path, tl_error *error);
const char *file_display_name(const char *path);

// Replaces `contents` with the whole file.
bool file_read(const char *path, tl_text *contents, tl_error *error);

// False for anything but a regular file, such as a pipe, on which a read could hang.
bool file_read_regular(const char *path, tl_text *contents);

// Fills `start` with a string of the file's first bytes, which is empty if it cannot be read.
void file_read_start(const char *path, char *start, size_t size);

#define PARTIAL_FILE ".partial-" // And a number.

// Writes beside the path and renames, so that nobody ever sees half a file. Makes the folder.
bool file_write(const char *path, tl_span contents, tl_error *error);
bool file_write_in(const char *folder, const char *name, tl_span contents, tl_error *error);

// Writes all of it. On failure errno is set.
bool descriptor_write(int descriptor, tl_span bytes);

// Whether the file is there, and holds other bytes than these or cannot be read.
bool file_differs(const char *path, tl_span contents);

// Waits for a lock on the folder that other runs respect. `g_auto(held_lock) lock = ...` keeps it
// to the end of the scope. It is the folder's descriptor, or -1 if that cannot be opened.
typedef int held_lock G_GNUC_UNUSED;
held_lock folder_lock(const char *path);
void folder_unlock(held_lock lock);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(held_lock, folder_unlock, -1)

bool path_exists(const char *path);
bool path_is_taken(const char *path);      // Also by a link that leads nowhere.
bool path_is_executable(const char *path); // A folder is not.
bool path_is_folder(const char *path);
bool path_is_link(const char *path);
const char *path_last_part(const char *path);
char *path_folder(const char *path);               // The caller frees it.
char *path_without_last_slashes(const char *path); // Likewise.
char *path_resolve(const char *path);              // Likewise: its real path, or else a copy.

// Makes a folder and its parents, and checks that it can be written to.
bool folder_make(const char *path, tl_error *error);

// Adds the names of all its entries, in natural order. On failure errno is set.
bool folder_names(const char *folder, string_list *names);

// Adds the paths of those that end in `ending` and are not hidden. A missing folder has none.
void folder_list(const char *folder, const char *ending, string_list *paths);
bool folder_is_empty(const char *path);
void folder_empty(const char *path);  // Removes what is in it, following no links.
void folder_remove(const char *path); // And then the folder.

const char *temporary_folder(void); // $TMPDIR, or /tmp.

// A new private folder, under $TMPDIR unless `beside` names a path, or NULL. Signals are held off
// until scratch_remove, which also frees the path and accepts NULL. The first call clears those
// that a killed run left under $TMPDIR.
char *scratch_make(const char *beside, tl_error *error);
void scratch_remove(char *path);
typedef char scratch_folder; // For `g_autoptr(scratch_folder) path = scratch_make(...)`.
G_DEFINE_AUTOPTR_CLEANUP_FUNC(scratch_folder, scratch_remove)

// The entries of a scratch folder beside a user's files: what is to come, and what has left.
#define SCRATCH_NEW "new"
#define SCRATCH_OLD "old"

// Removes such scratch folders and the half-written files that a killed run left in the folder,
// whose lock the caller holds.
void scratch_clear_in(const char *folder);

// Paths within tiltlab's own tree, wherever that has been moved. The caller frees them.
char *own_program_path(void);
char *shared_data_path(const char *name);
char *helper_program_path(const char *name);

// Looks along $PATH. Returns an absolute path that the caller frees, or NULL.
char *program_find(const char *name);

#endif
