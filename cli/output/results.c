#include "cli/output/results.h"

#include "base/characters.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_PART_OF_A_NAME = 100 };

const char *out_folder(const output_options *given) {
    return given->out ? given->out : "tiltlab-out";
}

json_object *search_result_of(const char *name, const char *problem, uint64_t seed, uint64_t cases,
                              double seconds) {
    json_object *result = json_result(name, problem);
    json_put_count(result, KEY_CASES, cases);
    json_put_real(result, KEY_SECONDS, seconds);
    json_put_count(result, KEY_SEED, seed);
    return result;
}

void put_problem(json_object *result, const problem_model *problem) {
    if (problem->title)
        json_put_string(result, KEY_TITLE, problem->title);
    if (problem->place)
        json_put_string(result, KEY_PROBLEM_PATH, problem->place);
}

static void add_part(tl_text *name, const char *part) {
    size_t length = tl_span_clip(string_span(part), LONGEST_PART_OF_A_NAME).length;
    tl_text_add(name, "-");
    for (size_t i = 0; i < length; i++) {
        unsigned char letter = (unsigned char)part[i];
        tl_text_append(
            name, isalnum(letter) || strchr(".-+", letter) || letter >= 0x80 ? part + i : "_", 1);
    }
}

char *result_stem(const json_object *result, const char *label) {
    tl_text name = {0};
    tl_text_add(&name, json_string(result, KEY_COMMAND));
    add_part(&name, json_string(result, KEY_PROBLEM));
    if (label)
        add_part(&name, label);
    return name.data;
}

// A result with no id is known by its program's name.
static bool is_of_another_program(const char *path, const json_object *result) {
    g_autoptr(json_object) old = saved_result_load(path, &(tl_error){0});
    const char *key = json_member(old, KEY_PROGRAM_ID) ? KEY_PROGRAM_ID : KEY_PROGRAM;
    return old && !json_same_string(old, result, key);
}

static char *result_path(const char *folder, const json_object *result, const char *label) {
    g_autofree char *stem = result_stem(result, label);
    g_autofree char *plain = string_format("%s/%s.json", folder, stem);
    g_autofree char *own =
        string_format("%s/%s-%s.json", folder, stem, json_string(result, KEY_PROGRAM_ID));
    bool needs_own = json_member(result, KEY_PROGRAM_ID) &&
                     (path_exists(own) || is_of_another_program(plain, result));
    return needs_own ? g_steal_pointer(&own) : g_steal_pointer(&plain);
}

void show_result(const output_options *given, json_object *result,
                 void (*print)(const json_object *result)) {
    if (given->json) {
        print_json(result);
    } else {
        print(result);
        json_object_put(result);
    }
}

void save_result(const output_options *given, json_object *result, const char *label,
                 tl_error *error) {
    const char *folder = out_folder(given);
    g_auto(held_lock) lock = folder_lock(folder);
    g_autofree char *path = result_path(folder, result, label);
    put_notes_said(result);
    json_save(result, folder, path_last_part(path), error);
}

void publish(const output_options *given, json_object *result, const char *label,
             void (*print)(const json_object *result), tl_error *error) {
    save_result(given, result, label, error);
    show_result(given, result, print);
}
