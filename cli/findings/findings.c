#include "cli/findings/findings.h"

#include "base/random.h"
#include "base/translation.h"
#include "cli/output/table.h"
#include "system/files.h"

char *findings_folder(const output_options *given, const char *storage) {
    return string_format("%s/findings/%s", out_folder(given), storage);
}

// FOLDER/HASH: under the name of its contents, a case never replaces another.
static char *case_stem(const char *folder, tl_span input) {
    return string_format("%s/%012llx", folder, (unsigned long long)(signature_of(input) >> 16));
}

void save_case(const output_options *given, const char *kind, const problem_model *problem,
               const test_case *item, json_object *result, tl_error *error) {
    g_autofree char *folder = string_format("%s/%s/%s", out_folder(given), kind, problem->storage);
    g_autofree char *stem = case_stem(folder, tl_text_span(&item->input));
    if (test_case_save(item, stem, error))
        json_put_format(result, KEY_SAVED, "%s.in", stem);
}

char *save_problem_fault(const output_options *given, const problem_model *problem,
                         const test_case *culprit, tl_error *error) {
    tl_span input = tl_text_span(&culprit->input);
    g_autofree char *folder =
        string_format("%s/problem-faults/%s", out_folder(given), problem->storage);
    g_autofree char *stem = case_stem(folder, input), *path = string_format("%s.in", stem);
    return file_write(path, input, error) ? g_steal_pointer(&path) : NULL;
}

string_list own_command(const char *name, char *const *words) {
    string_list line = {0};
    list_add(&line, program_invocation_name);
    list_add(&line, name);
    list_add_all(&line, words);
    return line;
}

// With a line feed at its end.
static void write_command(const finding_files *files, const char *stem, tl_text *line) {
    g_auto(string_list) words = {0};
    list_add_all(&words, files->before.items);
    list_adopt(&words, string_format("%s.in", stem));
    list_add_all(&words, files->after.items);
    tl_text_truncate(line, 0);
    text_add_command(line, words.items);
    tl_text_add(line, "\n");
}

static bool part_differs(const char *stem, const char *ending, tl_span contents) {
    g_autofree char *path = string_format("%s%s", stem, ending);
    return file_differs(path, contents);
}

// Standard error may differ from run to run of one finding, so it does not decide the name.
static char *choose_stem(const char *folder, const finding_files *files) {
    g_autofree char *stem = case_stem(folder, tl_text_span(&files->item->input));
    g_auto(tl_text) line = {0};
    write_command(files, stem, &line);
    if (!part_differs(stem, ".cmd", tl_text_span(&line)) &&
        !(files->output && part_differs(stem, ".out", *files->output)))
        return g_steal_pointer(&stem);
    tl_text_add(&line, files->owner ? files->owner : "");
    return string_format("%s-%08x", stem, (unsigned)signature_of(tl_text_span(&line)));
}

bool save_finding(const output_options *given, finding_files *files, json_object *result,
                  tl_error *error) {
    folder_make(out_folder(given), &(tl_error){0}); // Only a folder that is there can be locked.
    g_auto(held_lock) lock = folder_lock(out_folder(given));
    g_autofree char *folder = findings_folder(given, files->storage),
                    *stem = choose_stem(folder, files);
    g_auto(tl_text) line = {0};
    write_command(files, stem, &line);
    bool saved =
        (!files->output || case_part_save(stem, ".out", *files->output, error)) &&
        (!files->errors.length || case_part_save(stem, ".err", files->errors, error)) &&
        (!files->dialogue.length || case_part_save(stem, ".interaction", files->dialogue, error)) &&
        case_part_save(stem, ".cmd", tl_text_span(&line), error) &&
        test_case_save(files->item, stem, error);

    if (saved) {
        json_put_format(result, KEY_SAVED, "%s.in", stem);
        json_put_span(result, KEY_REPEAT, (tl_span){line.data, line.length - 1});
    }
    list_free(&files->before);
    list_free(&files->after);
    return saved;
}

void print_whereabouts(FILE *out, const json_object *result) {
    fputs(json_member(result, KEY_SAVED) ? "\n" : "", out);
    if (json_member(result, KEY_SAVED))
        print_line(out, _("Saved:   "), json_string(result, KEY_SAVED));
    if (json_member(result, KEY_REPEAT))
        print_line(out, _("Repeat:  "), json_string(result, KEY_REPEAT));
}

void put_story(json_object *result, const char *key, const tl_story *story) {
    json_object *entry = json_put_object(result, key);
    json_put_string(entry, KEY_WORDS, tl_text_string(&story->words));
    json_object *scenes = json_put_array(entry, KEY_SCENES);
    for (size_t i = 0; i < story->scene_count; i++) {
        const tl_scene *scene = &story->scenes[i];
        json_object *picture = json_put_object(scenes, NULL);
        json_put_string(picture, KEY_CAPTION, scene->caption);
        json_object *rows = json_put_array(picture, KEY_ROWS);
        for (int row = 0; row < scene->rows; row++)
            json_put_span(rows, NULL,
                          (tl_span){scene->cells + row * scene->columns, (size_t)scene->columns});
    }
}
