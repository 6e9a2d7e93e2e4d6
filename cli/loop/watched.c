#include "cli/loop/watched.h"

#include "problem/formats/folder/cph.h"
#include "problem/formats/folder/metadata.h"
#include "problem/tests/name_words.h"
#include "problem/tests/pasted.h"
#include "runner/source/headers.h"
#include "system/files.h"

#include <string.h>

static void add_path(watched_files *self, const char *path) {
    if (!path)
        return;
    g_autofree char *folder = path_folder(path);
    list_add(&self->paths, path);
    list_add_once(&self->folders, folder);
}

static void add_problem(watched_files *self, const problem_model *problem) {
    for (size_t i = 0; i < problem_test_count(problem); i++) {
        add_path(self, problem_test_at(problem, i)->input);
        add_path(self, problem_test_at(problem, i)->answer);
    }
    for (int role = 0; role < ROLE_COUNT; role++)
        for (size_t i = 0; i < problem->programs[role].count; i++)
            add_path(self, problem->programs[role].items[i]);
    add_path(self, problem->spec_path);
    add_path(self, problem->kind.grader);
}

// A module or a class is named where it is used.
static bool may_be_imported(const char *name, const char *tested, const tl_text *source) {
    const char *ending = strrchr(name, '.');
    if (!ending || !g_str_has_suffix(tested, ending))
        return false;
    g_autofree char *stem = g_regex_escape_string(name, (int)(ending - name)),
                    *word = string_format("(?<!\\w)%s(?!\\w)", stem);
    return g_regex_match_simple(word, tl_text_string(source), G_REGEX_RAW, 0);
}

// Where the problem cannot be opened, any source may be the one to mend.
static void add_neighbours(watched_files *self, const char *tested, bool takes_all) {
    g_auto(tl_text) source = {0};
    file_read_regular(tested, &source);
    g_auto(string_list) entries = {0}, folders = {0}, labels = name_words(path_last_part(tested));
    list_adopt(&folders, path_folder(tested));
    folder_list(folders.items[0], "", &entries);
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i], *name = path_last_part(path);
        if (path_is_folder(path))
            list_add_once(&self->folders, path);
        else if ((takes_all && path_is_source(name)) || strcmp(name, "input.spec") == 0 ||
                 strcmp(name, METADATA_NAME) == 0 || name_suggests_pasted_samples(name, &labels) ||
                 may_be_imported(name, tested, &source))
            add_path(self, path);
    }
    g_autofree char *stored = cph_file_for(folders.items[0], tested);
    add_path(self, stored);
    list_add_format(&self->folders, "%s/" CPH_FOLDER, folders.items[0]);
    list_add_all(&folders, self->given->includes.items);
    g_auto(string_list) headers = headers_list(tl_text_span(&source), &folders);
    for (size_t i = 0; i < headers.count; i++)
        add_path(self, headers.items[i]);
}

static void list_files(watched_files *self) {
    watched_files_free(self);
    const char *tested = self->given->files.items[0];
    problem_options options = self->given->options;
    options.tested = self->given->files.items;
    g_auto(problem_model) problem = {0};
    bool is_open = problem_open(&problem, &options, &(tl_error){0});
    add_path(self, tested);
    add_path(self, options.samples);
    add_problem(self, &problem);
    add_neighbours(self, tested, !is_open);
}

// Returns whether it is another than before.
static bool take_stamp(const string_list *paths, cache_key *stamp) {
    fingerprint print;
    fingerprint_start(&print);
    for (size_t i = 0; i < paths->count; i++) {
        fingerprint_add_string(&print, paths->items[i]);
        fingerprint_add_stamp(&print, paths->items[i]);
    }
    cache_key before = *stamp;
    *stamp = fingerprint_finish(&print);
    return strcmp(before.digits, stamp->digits) != 0;
}

// A folder changes whenever a file comes or goes, an editor's swap file too. That only calls for a
// new list.
bool watched_files_have_changed(watched_files *self) {
    cache_key before = self->of_paths;
    bool has_new_entries = take_stamp(&self->folders, &self->of_folders);
    if (!take_stamp(&self->paths, &self->of_paths) && !has_new_entries)
        return false;
    list_files(self);
    take_stamp(&self->paths, &self->of_paths);
    return strcmp(before.digits, self->of_paths.digits) != 0;
}

void watched_files_free(watched_files *self) {
    list_free(&self->paths);
    list_free(&self->folders);
}
