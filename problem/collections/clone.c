#include "problem/collections/clone.h"

#include "base/random.h"
#include "base/translation.h"
#include "problem/collections/git.h"
#include "system/files.h"
#include "system/memo.h"

#include <fts.h>
#include <string.h>

// Commits that upstream has had are remembered here, so that after it has dropped them they are
// not taken for the user's.
#define SEEN_REFS "refs/tiltlab/seen/"

enum { MOST_NAMED = 20 };

static bool holds(memo *paths, const char *path, size_t length) {
    return memo_find(paths, signature_of((tl_span){path, length}), &(int64_t){0});
}

static memo set_of(const string_list *paths) {
    memo set = {0};
    for (size_t i = 0; i < paths->count; i++)
        memo_add(&set, signature_of(string_span(paths->items[i])));
    return set;
}

// Git is not asked, since it passes over what is ignored or lies in a submodule's folder.
static void list_added_files(git_clone clone, string_list *files) {
    g_auto(string_list) tracked = {0};
    git_list(clone, GIT_WORDS("ls-tree", "-r", "-z", "--name-only", "HEAD"), &tracked);
    g_auto(memo) known = set_of(&tracked);
    FTS *tree = fts_open((char *[]){(char *)clone.root, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (FTSENT *entry; tree && (entry = fts_read(tree));) {
        const char *path = entry->fts_path + strlen(clone.root) + (entry->fts_level > 0);
        if (strcmp(path, ".git") == 0)
            fts_set(tree, entry, FTS_SKIP);
        else if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP &&
                 !holds(&known, path, strlen(path)))
            list_add(files, path);
    }
    if (tree)
        fts_close(tree);
}

// By a new index, in which no file is marked as unchanged and every file has to be read.
static void list_edited_files(git_clone clone, string_list *files) {
    g_autoptr(scratch_folder) scratch = scratch_make(NULL, clone.error);
    g_autofree char *index = string_format("%s/index", scratch ? scratch : "");
    clone.index = index;
    git_run(clone, GIT_WORDS("read-tree", "--no-sparse-checkout", "HEAD"));
    git_run(clone, GIT_WORDS("update-index", "-q", "--refresh"));
    git_list(clone, GIT_WORDS("diff-files", "-z", "--name-only", "--diff-filter=d"), files);
}

static string_list own_files(git_clone clone) {
    g_auto(string_list) found = {0};
    string_list files = {0};
    list_added_files(clone, &found);
    list_edited_files(clone, &found);
    git_list(clone,
             GIT_WORDS("diff-index", "--cached", "-z", "--name-only", "--diff-filter=d", "HEAD"),
             &found);
    g_auto(memo) seen = {0};
    for (size_t i = 0; i < found.count; i++)
        if (memo_add(&seen, signature_of(string_span(found.items[i]))))
            list_add(&files, found.items[i]);
    return files;
}

static void remember(git_clone clone, char *const *words_that_print_a_commit) {
    g_autofree char *commit =
        git_line((git_clone){clone.root, .error = &(tl_error){0}}, words_that_print_a_commit);
    g_autofree char *ref = string_format(SEEN_REFS "%s", commit);
    if (*commit)
        git_run(clone, GIT_WORDS("update-ref", ref, commit));
}

// The fork point is for a rewritten history that was fetched by something else.
static void remember_upstream(git_clone clone) {
    remember(clone, GIT_WORDS("rev-parse", "--verify", "@{upstream}"));
    remember(clone, GIT_WORDS("merge-base", "--fork-point", "@{upstream}", "HEAD"));
}

static void list_own_commits(git_clone clone, char *from, string_list *commits) {
    static char seen[] = "--glob=" SEEN_REFS "*";
    git_list(clone,
             GIT_WORDS("log", "-z", "--no-show-signature", "--format=%h %s", from, "--not",
                       "--remotes", seen, "--"),
             commits);
}

// The caller frees it.
static char *lines_of(const string_list *work) {
    tl_text lines = {0};
    for (size_t i = 0; i < work->count && i < MOST_NAMED; i++)
        tl_text_format(&lines, "\n  %s", work->items[i]);
    if (work->count > MOST_NAMED)
        tl_text_format(&lines, _("\n  and %zu more"), work->count - MOST_NAMED);
    return lines.data;
}

bool clone_holds_no_own_work(const char *root, tl_error *error) {
    git_clone clone = {root, .error = error};
    g_auto(string_list) work = own_files(clone);
    remember_upstream(clone);
    list_own_commits(clone, "--all", &work);
    g_autofree char *lines = lines_of(&work);
    if (lines)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: holds work that is not in the collection; --force removes it even so:%s",
                     root, lines);
    return error->kind == TL_NO_ERROR;
}

// If the branch is gone, upstream's main one has taken its place.
static void fetch(git_clone clone, const char *upstream) {
    g_autofree char *from_main = string_format("+HEAD:%s", upstream);
    if (!git_run((git_clone){clone.root, .error = &(tl_error){0}},
                 GIT_WORDS("fetch", "--quiet", "--no-prune", "--no-tags")))
        git_run(clone,
                GIT_WORDS("fetch", "--quiet", "--no-prune", "--no-tags", "origin", from_main));
}

// Whether the path, or a folder above it, is among the files.
static bool lies_at_or_under(memo *files, const char *path) {
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));)
        if (holds(files, path, (size_t)(slash - path)))
            return true;
    return holds(files, path, strlen(path));
}

static void list_files_in_the_way(git_clone clone, char *upstream, string_list *work) {
    g_auto(string_list) own = own_files(clone), changing = {0};
    git_list(clone, GIT_WORDS("diff-tree", "-r", "-z", "--name-only", "HEAD", upstream, "--"),
             &changing);
    g_auto(memo) own_set = set_of(&own), changing_set = set_of(&changing);
    for (size_t i = 0; i < own.count; i++)
        if (lies_at_or_under(&changing_set, own.items[i]))
            list_add(work, own.items[i]);
    for (size_t i = 0; i < changing.count; i++) {
        const char *path = changing.items[i];
        if (!holds(&own_set, path, strlen(path)) && lies_at_or_under(&own_set, path))
            list_add(work, path);
    }
}

static void move_to(git_clone clone, char *upstream) {
    g_auto(string_list) work = {0};
    list_own_commits(clone, "HEAD", &work);
    bool has_commits = work.count > 0;
    if (has_commits && git_run((git_clone){clone.root, .error = &(tl_error){0}},
                               GIT_WORDS("merge-base", "--is-ancestor", upstream, "HEAD")))
        return; // Upstream has nothing new.
    if (!has_commits)
        list_files_in_the_way(clone, upstream, &work);
    g_autofree char *lines = lines_of(&work);
    if (lines && has_commits)
        tl_error_set(clone.error, TL_BAD_INPUT,
                     "not updated, since %s has commits of your own; rebase them with git:%s",
                     clone.root, lines);
    else if (lines)
        tl_error_set(clone.error, TL_BAD_INPUT,
                     "not updated, since your own work would be overwritten; move it out of %s:%s",
                     clone.root, lines);
    g_autofree char *branch = git_line(clone, GIT_WORDS("branch", "--show-current"));
    git_run(clone, GIT_WORDS("checkout", "--quiet", "--no-overwrite-ignore", "--no-track",
                             "--no-recurse-submodules", "-B", branch, upstream, "--"));
}

bool clone_update(const char *root, tl_error *error) {
    git_clone clone = {root, .error = error};
    g_autofree char *upstream =
        git_line(clone, GIT_WORDS("rev-parse", "--symbolic-full-name", "@{upstream}"));
    remember_upstream(clone);
    if (error->kind == TL_NO_ERROR)
        fetch(clone, upstream);
    if (error->kind == TL_NO_ERROR)
        move_to(clone, upstream);
    return error->kind == TL_NO_ERROR;
}
