#include "cli/grading/class_table.h"

#include "base/memory.h"
#include "cli/output/verdicts.h"
#include "runner/cache/fingerprint.h"
#include "runner/sandbox/grants.h"
#include "system/files.h"

#include "judge/suite/record.h"
#include <errno.h>
#include <string.h>
#include <unistd.h>

static const char *const LABELS[] = {NULL, INCOMPLETE};

cache_key judge_settings(const program_options *given, const test_suite *suite) {
    const problem_model *problem = suite->problem;
    fingerprint print;
    fingerprint_start(&print);
    const comparison *compared = &problem->compared;
    g_autofree char *numbers =
        string_format("%g %d %g %d %d %d %d %.17g", problem->seconds, problem->megabytes,
                      given->time_limit, given->memory_limit, (int)compared->rule,
                      compared->ignores_case, compared->any_order, compared->tolerance);
    fingerprint_add_string(&print, numbers);
    fingerprint_add_string(&print, given->language ? given->language : "");
    fingerprint_add_string(&print, given->flags ? given->flags : "\n");
    for (size_t i = 0; i < given->named_flags.count; i++)
        fingerprint_add_string(&print, given->named_flags.items[i]);
    if (problem_program(problem, ROLE_CHECKER))
        fingerprint_add_file(&print, problem_program(problem, ROLE_CHECKER));
    suite_identify(suite, &print);
    return fingerprint_finish(&print);
}

// The two files of one table.
typedef struct {
    char *json, *csv;
} table_files;

static table_files files_of(const output_options *given, const json_object *result,
                            const char *label) {
    g_autofree char *stem = result_stem(result, label);
    return (table_files){string_format("%s/%s.json", out_folder(given), stem),
                         string_format("%s/%s.csv", out_folder(given), stem)};
}

static void table_files_free(table_files *files) {
    free(files->json);
    free(files->csv);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(table_files, table_files_free)

// The first of LABEL-1, LABEL-2 and so on that comes after all that are there.
static table_files unused_files(const output_options *given, const json_object *result,
                                const char *label) {
    g_autofree char *stem = result_stem(result, label);
    g_auto(string_list) paths = {0};
    folder_list(out_folder(given), "", &paths);
    unsigned long last = 0;
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_last_part(paths.items[i]);
        if (g_str_has_prefix(name, stem) && name[strlen(stem)] == '-')
            last = MAX(last, strtoul(name + strlen(stem) + 1, NULL, 10));
    }
    g_autofree char *numbered = string_format("%s-%lu", label, last + 1);
    return files_of(given, result, numbered);
}

static bool same_string(const json_object *first, const json_object *second, const char *key) {
    return *json_string(first, key) && json_same_string(first, second, key);
}

static void add_known(GArray *known, const json_object *row) {
    known_program found = {json_string(row, KEY_PLACE), json_string(row, KEY_STUDENT)};
    for (size_t i = 0; i < known->len; i++)
        if (strcmp(g_array_index(known, known_program, i).place, found.place) == 0)
            return;
    g_array_append_val(known, found);
}

saved_tables saved_tables_load(const output_options *given, const problem_model *problem) {
    saved_tables saved = {.known = g_array_new(false, false, sizeof(known_program))};
    g_autoptr(json_object) blank = json_result("judge", problem->id);
    for (size_t i = 0; i < COUNT_OF(LABELS); i++) {
        g_auto(table_files) files = files_of(given, blank, LABELS[i]);
        saved.tables[i] = saved_result_load(files.json, &(tl_error){0});
        JSON_EACH (row, json_member(saved.tables[i], KEY_PROGRAMS))
            if (*json_string(row, KEY_STUDENT))
                add_known(saved.known, row);
    }
    return saved;
}

void saved_tables_free(saved_tables *saved) {
    for (size_t i = 0; i < COUNT_OF(saved->tables); i++)
        json_object_put(saved->tables[i]);
    g_array_unref(saved->known);
}

// Whether the row's program would have been found again, if it were still there.
static bool is_covered(const json_object *row, const submissions *now) {
    for (size_t i = 0; i < now->covered.count; i++)
        if (path_lies_within(json_string(row, KEY_PLACE), now->covered.items[i]))
            return true;
    return false;
}

static bool is_left_out(const json_object *row, const submissions *now) {
    for (size_t i = 0; i < now->count; i++)
        if (strcmp(json_string(row, KEY_PLACE), now->items[i].place) == 0)
            return false;
    return !is_covered(row, now);
}

bool saved_tables_seed(const saved_tables *saved, const submissions *now, bool is_afresh,
                       uint64_t *seed) {
    for (size_t i = 0; i < COUNT_OF(saved->tables); i++) {
        json_object *stated = json_member(saved->tables[i], KEY_SEED);
        JSON_EACH (row, json_member(saved->tables[i], KEY_PROGRAMS)) {
            if (stated && json_member(row, KEY_STUDENT) && (!is_afresh || is_left_out(row, now))) {
                *seed = json_object_get_uint64(stated);
                return true;
            }
        }
    }
    return false;
}

json_object *saved_tables_rows(const saved_tables *saved) {
    json_object *rows = json_object_new_array();
    for (size_t i = COUNT_OF(saved->tables); i-- > 0;)
        JSON_EACH (row, json_member(saved->tables[i], KEY_PROGRAMS))
            json_put(rows, NULL, json_object_get(row));
    return rows;
}

bool saved_tables_differ(const saved_tables *saved, const json_object *result) {
    return saved->tables[0] && !same_string(saved->tables[0], result, KEY_SETTINGS_SHA256);
}

static size_t place_among(const json_object *rows, const json_object *row, const char *key) {
    size_t place = 0;
    while (place < json_length(rows) && !same_string(json_item(rows, place), row, key))
        place++;
    return place;
}

// Takes over the older rows that still hold. Returns whether no student's verdict is left behind.
static bool take_rows(json_object *rows, const json_object *older, const submissions *now) {
    size_t count = json_length(rows);
    bool is_all = true;
    JSON_EACH (row, older) {
        size_t place = place_among(rows, row, KEY_PLACE);
        if (place < count && !json_member(json_item(rows, place), KEY_VERDICT))
            json_object_array_put_idx(rows, place, json_object_get(row));
        else if (place >= count && is_covered(row, now))
            is_all &= place_among(rows, row, KEY_STUDENT) < count;
        else if (place >= count)
            json_put(rows, NULL, json_object_get(row));
    }
    return is_all;
}

static int by_place(const void *first, const void *second) {
    return strverscmp(json_string(*(json_object *const *)first, KEY_PLACE),
                      json_string(*(json_object *const *)second, KEY_PLACE));
}

static bool is_csv_edited(const char *path, const json_object *table) {
    char digits[SHA256_DIGEST_STRING_LENGTH];
    return path_exists(path) &&
           (!SHA256File(path, digits) || strcmp(digits, json_string(table, KEY_CSV_SHA256)) != 0);
}

// True also if there is no such file.
static bool move(const char *from, const char *to, tl_error *error) {
    return rename(from, to) == 0 || errno == ENOENT ||
           TL_FAIL(error, TL_FAILURE, "%s: cannot be renamed, so it is not replaced: %s", from,
                   tl_cause(errno));
}

// A table that is in the way of the new one.
typedef struct {
    table_files files;
    json_object *table;
    bool has_same_settings, is_taken_over;
} older_table;

static bool keep(const output_options *given, const json_object *result, const older_table *older,
                 tl_error *error) {
    bool keeps_both = !older->is_taken_over && path_exists(older->files.json);
    if (!keeps_both && !is_csv_edited(older->files.csv, older->table))
        return true;
    g_auto(table_files) kept = unused_files(given, result, keeps_both ? "earlier" : "edited");
    bool moved = move(older->files.csv, kept.csv, error) &&
                 (!keeps_both || move(older->files.json, kept.json, error));
    if (moved && !keeps_both)
        say_note("%s was edited, and is kept as %s", older->files.csv, kept.csv);
    else if (moved && older->has_same_settings)
        say_note("the earlier table has students who are no longer there, and is kept as %s",
                 kept.csv);
    else if (moved)
        say_note("the earlier table is not from these tests and settings, and is kept as %s",
                 kept.csv);

    return moved;
}

// With a byte-order mark, without which spreadsheets misread Hangul in the names.
static bool write_files(const table_files *files, json_object *table, tl_error *error) {
    g_auto(tl_text) csv = {0};
    char digits[SHA256_DIGEST_STRING_LENGTH];
    tl_text_add(&csv, "\xEF\xBB\xBF");
    verdicts_write_csv(table, &csv);
    json_put_string(table, KEY_CSV_SHA256,
                    SHA256Data((const uint8_t *)csv.data, csv.length, digits));
    g_autofree char *folder = path_folder(files->json);
    return json_save(table, folder, path_last_part(files->json), error) &&
           file_write(files->csv, tl_text_span(&csv), error);
}

// A whole table takes the place of the incomplete one too, which is the later of the two.
void class_table_save(const output_options *given, json_object *result, const char *label,
                      const submissions *now, tl_error *error) {
    g_autoptr(json_object) table = NULL;
    json_object_deep_copy(result, &table, NULL);
    put_notes_said(table);
    json_object *rows = json_member(table, KEY_PROGRAMS);
    older_table older[COUNT_OF(LABELS)] = {0};
    size_t count = label ? 1 : COUNT_OF(LABELS);
    g_auto(held_lock) lock = folder_lock(out_folder(given));
    for (older_table *each = older + count; each-- > older;) {
        each->files = files_of(given, result, label ? label : LABELS[each - older]);
        each->table = saved_result_load(each->files.json, &(tl_error){0});
        each->has_same_settings = same_string(each->table, result, KEY_SETTINGS_SHA256);
        each->is_taken_over =
            each->has_same_settings && take_rows(rows, json_member(each->table, KEY_PROGRAMS), now);
    }
    bool saved = true;
    for (size_t i = 0; i < count; i++)
        saved = saved && keep(given, result, &older[i], error);
    if (json_length(rows) > now->count)
        json_object_array_sort(rows, by_place);
    saved = saved && write_files(&older[0].files, table, error);
    if (saved && json_length(rows) > now->count)
        say_note("%s is updated; rows kept from earlier runs: %zu", older[0].files.csv,
                 json_length(rows) - now->count);
    for (size_t i = 0; i < count; i++) {
        if (saved && i > 0) {
            unlink(older[i].files.csv);
            unlink(older[i].files.json);
        }
        table_files_free(&older[i].files);
        json_object_put(older[i].table);
    }
}

void class_table_amend(const output_options *given, json_object *result, const char *label,
                       const json_object *fuller, tl_error *error) {
    g_auto(table_files) files = files_of(given, result, label);
    g_auto(held_lock) lock = folder_lock(out_folder(given));
    g_autoptr(json_object) table = saved_result_load(files.json, &(tl_error){0});
    json_object *rows = json_member(table, KEY_PROGRAMS);
    bool is_changed = false;
    for (size_t i = 0; i < json_length(fuller); i++) {
        json_object *own = json_item(json_member(result, KEY_PROGRAMS), i);
        size_t place = place_among(rows, own, KEY_PLACE);
        if (place < json_length(rows) && !json_object_equal(own, json_item(fuller, i)) &&
            strcmp(json_object_to_json_string(json_item(rows, place)),
                   json_object_to_json_string(own)) == 0) {
            json_object_array_put_idx(rows, place, json_object_get(json_item(fuller, i)));
            is_changed = true;
        }
    }
    if (is_changed)
        json_save(table, out_folder(given), path_last_part(files.json), error);
}
