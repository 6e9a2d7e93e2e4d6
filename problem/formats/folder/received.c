#include "problem/formats/folder/received.h"

#include "base/characters.h"
#include "problem/formats/folder/metadata.h"
#include "runner/run/named_files.h"
#include "system/files.h"
#include "system/settings/yaml_draft.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { LONGEST_NAME = 80, LONGEST_SETTING = 1000, MOST_TESTS = 1000 };

// Letters and digits of any script, with a dash for whatever lies between them.
static char *name_from(const char *title, const char *otherwise) {
    g_autofree char *valid = g_utf8_make_valid(title, (gssize)MIN(strlen(title), LONGEST_SETTING));
    g_auto(tl_text) name = {0};
    bool is_apart = false;
    for (const char *next = valid; *next && name.length < LONGEST_NAME;
         next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        bool is_kept = g_unichar_isalnum(character) ||
                       (name.length && !is_apart && g_unichar_ismark(character));
        if (is_kept) {
            tl_text_add(&name, is_apart && name.length ? "-" : "");
            tl_text_append(&name, next, (size_t)(g_utf8_next_char(next) - next));
        }
        is_apart = !is_kept;
    }
    return string_format("%s", name.length ? name.data : otherwise);
}

static void put_text(yaml_draft *file, const char *key, const char *text) {
    g_autofree char *valid =
        g_utf8_make_valid(text, (gssize)tl_span_clip(string_span(text), LONGEST_SETTING).length);
    if (*valid)
        yaml_put_node(file, file->top, key, yaml_add_scalar(file, valid, true));
}

static bool write_settings(const char *folder, const companion_problem *sent, tl_error *error) {
    yaml_draft file;
    yaml_draft_open(&file);
    put_text(&file, "title", sent->title);
    put_text(&file, "url", sent->url);
    if (sent->milliseconds)
        yaml_put(&file, file.top, "timeLimitMs", "%d", sent->milliseconds);
    if (sent->megabytes)
        yaml_put(&file, file.top, "memoryLimitMb", "%d", sent->megabytes);
    put_text(&file, "inputFile", sent->input_file);
    put_text(&file, "outputFile", sent->output_file);
    if (sent->is_interactive)
        yaml_put(&file, file.top, "interactive", "true");
    yaml_put(&file, file.top, "compare", "lines");
    g_auto(tl_text) text = {0};
    yaml_draft_close(&file, &text);
    return file_write_in(folder, METADATA_NAME, tl_text_span(&text), error);
}

// The two halves of a dialogue get names that no test has.
static bool write_samples(const char *folder, const companion_problem *sent, tl_error *error) {
    bool talks = sent->is_interactive;
    g_autofree char *start = string_format("%s/%s", folder, talks ? "dialogue" : "sample");
    return companion_save_tests(sent, start, talks ? ".judge" : ".in", talks ? ".program" : ".out",
                                error);
}

static bool holds_all_of(const char *folder, const char *model) {
    g_auto(string_list) names = {0};
    g_auto(tl_text) wanted = {0}, found = {0};
    bool holds = !path_is_link(folder) && folder_names(model, &names);
    for (size_t i = 0; holds && i < names.count; i++) {
        g_autofree char *original = string_format("%s/%s", model, names.items[i]),
                        *copy = string_format("%s/%s", folder, names.items[i]);
        holds = file_read_regular(original, &wanted) && file_read_regular(copy, &found) &&
                tl_span_equal(tl_text_span(&wanted), tl_text_span(&found));
    }
    return holds;
}

static char *numbered(const char *parent, const char *name, int number) {
    return number > 1 ? string_format("%s/%s-%d", parent, name, number)
                      : string_format("%s/%s", parent, name);
}

// A link could lead out of the root.
static char *contest_folder(const char *root, const char *contest) {
    g_autofree char *name = name_from(contest, "contest");
    for (int number = 1;; number++) {
        g_autofree char *path = numbered(root, name, number);
        if (!path_is_taken(path) || (path_is_folder(path) && !path_is_link(path)))
            return g_steal_pointer(&path);
    }
}

// Making the folder claims its name, and a rename replaces only an empty folder.
static char *put_in_place(const char *made, const char *parent, const char *name, bool *was_there,
                          tl_error *error) {
    for (int number = 1;; number++) {
        g_autofree char *path = numbered(parent, name, number);
        bool is_claimed = mkdir(path, 0777) == 0;
        if (is_claimed ? rename(made, path) != 0 : errno != EEXIST) {
            tl_error_set(error, TL_FAILURE, "%s: %s", path, tl_cause(errno));
            return NULL;
        }
        *was_there = !is_claimed;
        if (is_claimed || holds_all_of(path, made))
            return g_steal_pointer(&path);
    }
}

char *received_save(const char *root, const companion_problem *sent, bool *was_there,
                    tl_error *error) {
    program_kind kind = {.input_file = *sent->input_file ? sent->input_file : NULL,
                         .output_file = *sent->output_file ? sent->output_file : NULL};
    if (sent->test_count > MOST_TESTS)
        tl_error_set(error, TL_BAD_INPUT, "it has more than %d samples", MOST_TESTS);
    if (error->kind != TL_NO_ERROR || !named_files_check(&kind, error))
        return NULL;
    g_autofree char *parent = sent->is_one_of_several ? contest_folder(root, sent->contest)
                                                      : string_format("%s", root),
                    *name = name_from(sent->title, "problem"), *wanted = numbered(parent, name, 1);
    g_autoptr(scratch_folder) scratch =
        folder_make(parent, error) ? scratch_make(wanted, error) : NULL;
    g_autofree char *made = scratch ? string_format("%s/" SCRATCH_NEW, scratch) : NULL;
    return made && write_settings(made, sent, error) && write_samples(made, sent, error)
               ? put_in_place(made, parent, name, was_there, error)
               : NULL;
}
