#include "task/folder/library.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/verdict.h"
#include "system/files.h"
#include "task/folder/collections.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// `folder` and `output` may be NULL. No terminal is attached, so git must ask for nothing.
static bool run_git(const char *folder, char *const *words, tl_text *output, tl_error *error) {
    char *git = program_find("git");
    if (!git)
        return TL_FAIL(error, TL_FAILURE,
                       "git is not installed; on Debian, install the package git");
    string_list command = {0};
    list_adopt(&command, git);
    if (folder) {
        list_adopt(&command, string_format("--git-dir=%s/.git", folder));
        list_adopt(&command, string_format("--work-tree=%s", folder));
    }
    list_add_all(&command, words);
    launch how = {.command = command.items,
                  .environment = (char *[]){"GIT_TERMINAL_PROMPT=0", NULL}};
    run_outcome outcome = {0};
    if (run_once(&how, string_span(""), &NO_LIMITS, &outcome, error) &&
        verdict_of_run(&outcome) != PASSED)
        tl_error_set(error, TL_FAILURE, "git %s failed:\n%s", words[0],
                     tl_text_string(&outcome.errors));
    if (output)
        text_set(output, tl_text_span(&outcome.output));
    outcome_free(&outcome);
    list_free(&command);
    return error->kind == TL_NO_ERROR;
}

bool library_is_clone(const char *root) {
    struct stat status;
    return lstat(root, &status) == 0 && S_ISDIR(status.st_mode);
}

char *library_source_of(const char *root) {
    tl_text source = {0};
    if (library_is_clone(root)) {
        run_git(root, (char *[]){"config", "remote.origin.url", NULL}, &source, &(tl_error){0});
    } else {
        ssize_t length = readlink(root, tl_text_extend(&source, FILENAME_MAX), FILENAME_MAX);
        tl_text_truncate(&source, length > 0 ? (size_t)length : 0);
    }
    char *line =
        string_format("%.*s", (int)strcspn(tl_text_string(&source), "\n"), tl_text_string(&source));
    tl_text_free(&source);
    return line;
}

static bool is_git_address(const char *source) {
    char *head = string_format("%s/HEAD", source), *objects = string_format("%s/objects", source);
    bool is_bare_repository = path_exists(head) && path_is_folder(objects);
    free(objects);
    free(head);
    return is_bare_repository || (!path_exists(source) && strchr(source, ':'));
}

// Without a last slash or ".git". The caller frees it.
static char *plain_source(const char *source) {
    char *plain = path_without_last_slashes(source);
    if (string_ends_with(plain, ".git"))
        plain[strlen(plain) - strlen(".git")] = '\0';
    return plain;
}

// The place that this source has already, or else a free one.
static char *place_for(const char *home, const char *source, bool *is_there) {
    char *wanted = plain_source(source), *root = NULL;
    const char *name = path_last_part(wanted);
    name += strspn(name, ".");
    for (int number = 1; !root; number++) {
        root = number == 1 && *name ? string_format("%s/%s", home, name)
                                    : string_format("%s/%s-%d", home, name, number);
        struct stat status;
        if (lstat(root, &status) != 0)
            break;
        char *known = library_source_of(root), *plain = plain_source(known);
        *is_there = strcmp(plain, wanted) == 0;
        free(plain);
        free(known);
        if (!*is_there) {
            free(root);
            root = NULL;
        }
    }
    free(wanted);
    return root;
}

static bool holds_problems(const char *root, const char *source, tl_error *error) {
    string_list folders = {0};
    collection_problems(root, &folders);
    bool any = folders.count > 0;
    list_free(&folders);
    return any || TL_FAIL(error, TL_BAD_INPUT, "%s: has no problem folders under it", source);
}

// It is cloned beside its place, so that half a collection is never seen.
static bool clone_to(const char *root, const char *source, tl_error *error) {
    char *scratch = scratch_make(root, error);
    char *fresh = string_format("%s/clone", scratch ? scratch : "");
    bool cloned =
        scratch &&
        run_git(NULL,
                (char *[]){"clone", "--quiet", "--depth=1", "--", (char *)source, fresh, NULL},
                NULL, error) &&
        holds_problems(fresh, source, error);
    if (cloned && rename(fresh, root) != 0)
        cloned =
            TL_FAIL(error, TL_FAILURE, "%s: cannot put the clone there: %s", root, tl_cause(errno));
    free(fresh);
    scratch_remove(scratch);
    return cloned;
}

static bool link_to(const char *root, const char *folder, tl_error *error) {
    return holds_problems(folder, folder, error) &&
           (symlink(folder, root) == 0 ||
            TL_FAIL(error, TL_FAILURE, "%s: cannot make a link there: %s", root, tl_cause(errno)));
}

char *library_add(const char *source, tl_error *error) {
    bool is_cloned = is_git_address(source), is_there = false;
    char *home = collections_home(), *real = realpath(source, NULL), *root = NULL;
    if (!is_cloned && !path_is_folder(source))
        tl_error_set(error, TL_BAD_INPUT, "%s: is neither a folder nor a git URL", source);
    else if (!home)
        tl_error_set(error, TL_FAILURE,
                     "neither XDG_DATA_HOME nor HOME says where to keep collections");
    else if (folder_make(home, error))
        root = place_for(home, real ? real : source, &is_there);
    if (root && !is_there && !(is_cloned ? clone_to : link_to)(root, real ? real : source, error)) {
        free(root);
        root = NULL;
    }
    free(real);
    free(home);
    return root;
}

bool library_update(const char *root, tl_error *error) {
    return run_git(root, (char *[]){"pull", "--quiet", "--ff-only", NULL}, NULL, error);
}

static bool holds_no_own_work(const char *root, tl_error *error) {
    tl_text files = {0}, commits = {0};
    if (run_git(root, (char *[]){"status", "--porcelain", "--ignored", NULL}, &files, error) &&
        run_git(root, (char *[]){"log", "--oneline", "--all", "--not", "--remotes", NULL}, &commits,
                error) &&
        files.length + commits.length > 0)
        tl_error_set(
            error, TL_BAD_INPUT,
            "%s: holds work that is not in the collection; --force removes it even so:\n%s%s", root,
            tl_text_string(&files), tl_text_string(&commits));
    tl_text_free(&commits);
    tl_text_free(&files);
    return error->kind == TL_NO_ERROR;
}

bool library_remove(const char *root, bool force, tl_error *error) {
    if (library_is_clone(root)) {
        if (!force && !holds_no_own_work(root, error))
            return false;
        folder_empty(root);
    }
    return remove(root) == 0 ||
           TL_FAIL(error, TL_FAILURE, "%s: cannot remove: %s", root, tl_cause(errno));
}
