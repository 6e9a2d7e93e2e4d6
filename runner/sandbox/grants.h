// The files and folders that a confined process may read.
//
// Landlock only grants, and grants whole trees. A folder with something hidden in it is therefore
// granted entry by entry, and cannot itself be listed.
#ifndef RUNNER_SANDBOX_GRANTS_H
#define RUNNER_SANDBOX_GRANTS_H

#include "system/strings.h"

// Starts as `{0}`. It holds real paths.
typedef struct {
    string_list hidden; // Complete before the first grant.
    string_list readable;
    string_list divided; // The folders that were granted entry by entry.
} grant_list;

// Each of these takes any path, and passes over one that is NULL or leads nowhere.

// This passes over what is in /usr/bin: a command such as python3 is no secret of its user.
void grants_hide(grant_list *self, const char *path);

// Grants it, less what is hidden further down. A part of a hidden folder can be granted.
void grants_add(grant_list *self, const char *path);

// The same for a place that is only likely to be needed: not if it is itself hidden.
void grants_offer(grant_list *self, const char *path);

// The same two for real paths, which the next two collect.
void grants_add_reals(grant_list *self, const string_list *reals);
void grants_offer_reals(grant_list *self, const string_list *reals);
void real_path_add(string_list *reals, const char *path);

// Whatever in the folder matches one of the shell patterns, which lie between blanks.
void real_paths_add_matches(string_list *reals, const char *folder, const char *patterns);

bool grants_cover(const grant_list *self, const char *path);

// The outermost of what is hidden and not granted.
string_list grants_list_closed(const grant_list *self);

void grants_free(grant_list *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(grant_list, grants_free)

// For real paths. A folder lies within itself.
bool path_lies_within(const char *path, const char *folder);

#endif
