#include "problem/collections/library.h"

#include "base/memory.h"
#include "base/translation.h"
#include "problem/collections/clone.h"
#include "problem/collections/collections.h"
#include "problem/collections/git.h"
#include "system/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool library_is_clone(const char *root) {
    return path_is_folder(root) && !path_is_link(root);
}

char *library_source_of(const char *root) {
    if (library_is_clone(root))
        return git_line((git_clone){root, .error = &(tl_error){0}},
                        GIT_WORDS("config", "remote.origin.url"));
    char *source = g_file_read_link(root, NULL);
    return source ? source : tl_duplicate("");
}

// One run at a time changes the collections.
static held_lock lock_collections(void) {
    g_autofree char *home = collections_home();
    held_lock lock = home ? folder_lock(home) : -1;
    if (lock >= 0)
        scratch_clear_in(home);
    return lock;
}

static bool is_git_address(const char *source) {
    g_autofree char *head = string_format("%s/HEAD", source),
                    *objects = string_format("%s/objects", source);
    bool is_bare_repository = path_exists(head) && path_is_folder(objects);
    return is_bare_repository || (!path_exists(source) && strchr(source, ':'));
}

// Without a last slash or ".git". The caller frees it.
static char *plain_source(const char *source) {
    char *plain = path_without_last_slashes(source);
    if (g_str_has_suffix(plain, ".git"))
        plain[strlen(plain) - strlen(".git")] = '\0';
    return plain;
}

// The place that this source has already, or else a free one.
static char *place_for(const char *home, const char *source, bool *is_there) {
    g_autofree char *wanted = plain_source(source);
    const char *name = path_last_part(wanted);
    name += strspn(name, ".");
    for (int number = 1;; number++) {
        g_autofree char *root = number == 1 && *name
                                    ? string_format("%s/%s", home, name)
                                    : string_format("%s/%s-%d", home, name, number);
        if (!path_exists(root) && !path_is_link(root))
            return g_steal_pointer(&root);
        g_autofree char *known = library_source_of(root), *plain = plain_source(known);
        if ((*is_there = strcmp(plain, wanted) == 0))
            return g_steal_pointer(&root);
    }
}

static bool holds_problems(const char *root, const char *source, tl_error *error) {
    g_auto(string_list) folders = {0};
    collection_problems(root, &folders);
    return folders.count ||
           TL_FAIL(error, TL_BAD_INPUT, "%s: has no problem folders under it", source);
}

// It is cloned beside its place, so that half a collection is never seen.
static bool clone_to(const char *root, const char *source, tl_error *error) {
    g_autoptr(scratch_folder) scratch = scratch_make(root, error);
    g_autofree char *fresh = string_format("%s/" SCRATCH_NEW, scratch ? scratch : "");
    return scratch &&
           git_run((git_clone){.error = error},
                   GIT_WORDS("clone", "--quiet", "--depth=1", "--origin=origin", "--",
                             (char *)source, fresh)) &&
           holds_problems(fresh, source, error) &&
           (rename(fresh, root) == 0 ||
            TL_FAIL(error, TL_FAILURE, "%s: cannot put the clone there: %s", root,
                    tl_cause(errno)));
}

static bool link_to(const char *root, const char *folder, tl_error *error) {
    return holds_problems(folder, folder, error) &&
           (symlink(folder, root) == 0 ||
            TL_FAIL(error, TL_FAILURE, "%s: cannot make a link there: %s", root, tl_cause(errno)));
}

char *library_add(const char *source, tl_error *error) {
    bool is_cloned = is_git_address(source), is_there = false;
    g_autofree char *home = collections_home(), *real = realpath(source, NULL);
    if (!is_cloned && !path_is_folder(source))
        tl_error_set(error, TL_BAD_INPUT, "%s: is neither a folder nor a git URL", source);
    else if (!home)
        tl_error_set(error, TL_FAILURE,
                     "neither XDG_DATA_HOME nor HOME says where to keep collections");
    else
        folder_make(home, error);
    if (!home || error->kind != TL_NO_ERROR)
        return NULL;
    g_auto(held_lock) lock = lock_collections();
    g_autofree char *root = place_for(home, real ? real : source, &is_there);
    return is_there || (is_cloned ? clone_to : link_to)(root, real ? real : source, error)
               ? g_steal_pointer(&root)
               : NULL;
}

bool library_update(const char *root, tl_error *error) {
    g_auto(held_lock) lock = lock_collections();
    return clone_update(root, error);
}

bool library_remove(const char *root, bool force, tl_error *error) {
    g_auto(held_lock) lock = lock_collections();
    if (library_is_clone(root) && (force || clone_holds_no_own_work(root, error)))
        folder_empty(root);
    return error->kind == TL_NO_ERROR &&
           (remove(root) == 0 ||
            TL_FAIL(error, TL_FAILURE, "%s: cannot remove: %s", root, tl_cause(errno)));
}
