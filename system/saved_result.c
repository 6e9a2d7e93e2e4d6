#include "system/saved_result.h"

#include "system/files.h"

#include "base/translation.h"
#include <sha2.h>
#include <string.h>

// Only tiltlab gives such flattened names.
static bool is_own_source(const char *name) {
    return g_regex_match_simple("^(base|solver|fuzz|tiltlab)_.*\\.[ch]$", name, G_REGEX_RAW, 0);
}

// The first packages listed no `files`. Their sources are known by their folders and names, and
// count as unchanged.
static void list_package_sources(json_object *manifest, const char *package) {
    static const char *const folders[] = {
        "input_validators/strict", "submissions/accepted/textbook",
        "submissions/wrong_answer/mistaken", "output_validator", "output_validators/replay"};
    json_object *files = json_put_array(manifest, KEY_FILES);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = string_format("%s/%s", package, folders[i]);
        g_auto(string_list) paths = {0};
        folder_list(folder, "", &paths);
        for (size_t j = 0; j < paths.count; j++) {
            const char *name = path_last_part(paths.items[j]);
            if (!is_own_source(name))
                continue;
            char digest[SHA256_DIGEST_STRING_LENGTH];
            g_autofree char *path = string_format("%s/%s", folders[i], name);
            json_object *entry = json_put_object(files, NULL);
            json_put_string(entry, KEY_PATH, path);
            json_put_string(entry, KEY_SHA256, SHA256File(paths.items[j], digest));
        }
    }
}

json_object *saved_result_load(const char *path, tl_error *error) {
    json_object *result = json_load(path, error);
    if (strcmp(json_string(result, KEY_COMMAND), "suite") == 0 &&
        g_str_has_prefix(json_string(result, KEY_FORMAT), "kattis") &&
        !json_member(result, KEY_FILES)) {
        g_autofree char *package = path_folder(path);
        list_package_sources(result, package);
    }
    return result;
}

const char *verdict_in(const json_object *entry) {
    return json_member(entry, KEY_VERDICT) ? json_string(entry, KEY_VERDICT) : "not-judged";
}

const char *verdict_in_words(const char *name) {
    const char *const words[][2] = {
        {"passed", C_("verdict", "passed")},
        {"wrong-answer", C_("verdict", "wrong-answer")},
        {"presentation-error", C_("verdict", "presentation-error")},
        {"runtime-error", C_("verdict", "runtime-error")},
        {"time-limit", C_("verdict", "time-limit")},
        {"memory-limit", C_("verdict", "memory-limit")},
        {"output-limit", C_("verdict", "output-limit")},
        {"compile-error", C_("verdict", "compile-error")},
        {"differs", C_("verdict", "differs")},
        {"unchecked", C_("verdict", "unchecked")},
        {"not-judged", C_("verdict", "not-judged")},
        {"slower", C_("verdict", "slower")},
        {"undecided", C_("verdict", "undecided")},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (strcmp(words[i][0], name) == 0)
            return words[i][1];
    return name;
}

const char *verdict_shown(const json_object *entry) {
    return verdict_in_words(verdict_in(entry));
}

const char *failure_in(const json_object *entry) {
    return json_member(entry, KEY_FAILURE) ? json_string(entry, KEY_FAILURE) : verdict_in(entry);
}

bool is_too_much_work(const json_object *entry) {
    const char *failure = failure_in(entry);
    return strcmp(failure, "time-limit") == 0 || strcmp(failure, "memory-limit") == 0;
}

bool is_unchecked(const json_object *entry) {
    return strcmp(verdict_in(entry), VERDICT_UNCHECKED) == 0;
}

bool result_has_scores(const json_object *result) {
    return json_object_object_get_ex(result, KEY_MOST_SCORE, NULL);
}

const char *group_heading(const json_object *group) {
    const char *name = json_string(group, KEY_NAME);
    return name + (g_str_has_prefix(name, "secret/") ? strlen("secret/") : 0);
}

// Not translated: the short forms that all judges use.
static const char *const SHORT_VERDICTS[][2] = {
    {"passed", "AC"},         {"wrong-answer", "WA"},  {"presentation-error", "PE"},
    {"time-limit", "TLE"},    {"memory-limit", "MLE"}, {"output-limit", "OLE"},
    {"runtime-error", "RTE"}, {"compile-error", "CE"}};

char *group_cell(const json_object *entry, const json_object *group) {
    const json_object *own =
        json_item_with(json_member(entry, KEY_GROUPS), KEY_NAME, json_string(group, KEY_NAME));
    const char *verdict = own ? "-" : "";
    for (size_t i = 0; i < G_N_ELEMENTS(SHORT_VERDICTS); i++)
        if (strcmp(SHORT_VERDICTS[i][0], json_string(own, KEY_VERDICT)) == 0)
            verdict = SHORT_VERDICTS[i][1];
    bool is_scored = json_member(own, KEY_SCORE) && (!json_member(group, KEY_MOST_SCORE) ||
                                                     json_number(group, KEY_MOST_SCORE) != 0);
    return is_scored ? g_strdup_printf("%s %s", verdict, json_text(json_member(own, KEY_SCORE)))
                     : g_strdup(verdict);
}

char *solvers_in(const json_object *result) {
    const json_object *solvers = json_member(result, KEY_SOLVERS);
    GString *names = g_string_new("");
    for (size_t i = 0; i < json_length(solvers); i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", json_text(json_item(solvers, i)));
    return g_string_free(names, false);
}
