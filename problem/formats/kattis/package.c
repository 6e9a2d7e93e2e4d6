#include "problem/formats/kattis/package.h"

#include "base/random.h"
#include "system/files.h"

#include "base/memory.h"
#include "system/settings/yaml_draft.h"
#include <math.h>
#include <string.h>

// Kattis has no rule between tokens and bytes, so lines are compared by their tokens.
static string_list comparison_flags(const package_settings *package) {
    const comparison *how = &package->compared;
    string_list flags = {0};
    if (!how->ignores_case)
        list_add(&flags, "case_sensitive");
    if (how->rule == COMPARE_BYTES || (package->checker_may_mind_spaces && !package->legacy))
        list_add(&flags, "space_change_sensitive");
    if (how->tolerance > 0) {
        list_add(&flags, "float_tolerance");
        list_adopt(&flags, string_format("%.15g", how->tolerance));
    }
    return flags;
}

static void write_metadata(const package_settings *settings, tl_text *out) {
    dice random = dice_for(settings->seed, signature_of(string_span(settings->id)));
    unsigned long long high = roll_bits(&random), low = roll_bits(&random);
    yaml_draft file;
    yaml_draft_open(&file);
    if (!settings->legacy)
        yaml_put(&file, file.top, "problem_format_version", "2025-09");
    if (settings->groups)
        yaml_put(&file, file.top, "type", "scoring");
    yaml_put_node(&file, file.top, "name", yaml_add_scalar(&file, settings->name, true));
    yaml_put(&file, file.top, "uuid", "%08llx-%04llx-4%03llx-8%03llx-%012llx", high >> 32,
             high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
    g_auto(string_list) flags = comparison_flags(settings);
    if (settings->legacy && flags.count) {
        g_autofree char *joined = g_strjoinv(" ", flags.items);
        yaml_put(&file, file.top, "validator_flags", "%s", joined);
    }
    if (settings->legacy && settings->has_checker)
        yaml_put(&file, file.top, "validation", "custom");
    int limits = yaml_add_mapping(&file);
    yaml_put_node(&file, file.top, "limits", limits);
    if (settings->code_kilobytes)
        yaml_put(&file, limits, "code", "%d", settings->code_kilobytes);
    yaml_put(&file, limits, "memory", "%d", settings->megabytes);
    if (settings->output_megabytes)
        yaml_put(&file, limits, "output", "%d", settings->output_megabytes);
    if (!settings->legacy)
        yaml_put(&file, limits, "time_limit", "%d.0", settings->seconds);
    yaml_draft_close(&file, out);
}

static bool is_plain_name(const char *name) {
    return g_ascii_isalnum(*name) &&
           !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-")];
}

char *kattis_group_folder(const test_groups *groups, size_t number) {
    if (number < groups->count && is_plain_name(groups->items[number]->name))
        return tl_duplicate(groups->items[number]->name);
    tl_text name = {0};
    tl_text_format(&name, number < groups->count ? "group%zu" : "other", number);
    while (groups_find(groups, name.data))
        tl_text_add(&name, "x");
    return name.data;
}

static void put_words(yaml_draft *file, const char *key, char *const *words) {
    int list = yaml_document_add_sequence(&file->document, NULL, YAML_FLOW_SEQUENCE_STYLE);
    yaml_put_node(file, file->top, key, list);
    for (; words && *words; words++)
        yaml_document_append_sequence_item(&file->document, list,
                                           yaml_add_scalar(file, *words, g_ascii_isdigit(**words)));
}

static bool write_level(const package_settings *package, yaml_draft *file, const char *folder,
                        const char *level, tl_error *error) {
    g_auto(string_list) flags = comparison_flags(package);
    if (!package->legacy)
        put_words(file, "output_validator_args", flags.items);
    g_auto(tl_text) text = {0};
    yaml_draft_close(file, &text);
    g_autofree char *name =
        string_format("data/%s%s", level, package->legacy ? "testdata.yaml" : "test_group.yaml");
    return file_write_in(folder, name, tl_text_span(&text), error);
}

// In the older format a group has the least of its tests' scores, each of which is the whole.
static bool write_group(const package_settings *package, size_t number, const char *folder,
                        tl_error *error) {
    g_autofree char *name = kattis_group_folder(package->groups, number),
                    *level = string_format("secret/%s/", name);
    double score = number < package->groups->count ? package->groups->items[number]->most_score : 0;
    if (!package->legacy && score != floor(score))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "the group %s: a Kattis package of 2025 takes only whole scores", name);
    yaml_draft file;
    yaml_draft_open(&file);
    yaml_put(&file, file.top, package->legacy ? "accept_score" : "max_score", "%.12g", score);
    if (package->legacy) {
        yaml_put(&file, file.top, "range", "0 %.12g", score);
        yaml_put(&file, file.top, "on_reject", "break");
        yaml_put(&file, file.top, "grader_flags", "min");
        yaml_put_node(&file, file.top, "input_validator_flags", yaml_add_scalar(&file, name, true));
    } else {
        put_words(&file, "input_validator_args", (char *[]){name, NULL});
    }
    return write_level(package, &file, folder, level, error);
}

static void put_scoring(const package_settings *package, const char *level, yaml_draft *file) {
    double total = 0;
    for (size_t i = 1; i < package->groups->count; i++)
        total += package->groups->items[i]->most_score;
    bool is_secret = strcmp(level, "secret/") == 0, is_sample = strcmp(level, "sample/") == 0;
    if (!package->legacy && is_secret)
        yaml_put(file, file->top, "max_score", "%.12g", total);
    if (!package->legacy)
        return;
    yaml_put(file, file->top, "range", "0 %.12g", is_sample ? 0 : total);
    yaml_put(file, file->top, "on_reject", "continue");
    yaml_put(file, file->top, "grader_flags",
             is_sample   ? "first_error"
             : is_secret ? "first_error accept_if_any_accepted"
                         : "ignore_sample");
    if (is_sample)
        yaml_put(file, file->top, "accept_score", "0");
}

// Verifiers make up valid outputs of their own, and go by the settings in valid_output for them.
static bool write_test_groups(const package_settings *package, const char *folder,
                              tl_error *error) {
    const char *const levels[] = {"sample/", "secret/", package->legacy ? "" : "valid_output/"};
    for (size_t i = 0; i < COUNT_OF(levels) && (package->groups || !package->legacy); i++) {
        yaml_draft file;
        yaml_draft_open(&file);
        if (package->groups)
            put_scoring(package, levels[i], &file);
        if (!write_level(package, &file, folder, levels[i], error))
            return false;
    }
    for (size_t i = 1; package->groups && i < package->groups->count + package->has_other_cases;
         i++)
        if (!write_group(package, i, folder, error))
            return false;
    return true;
}

bool package_write_settings(const package_settings *settings, tl_span statement, const char *folder,
                            tl_error *error) {
    const char *place =
        settings->legacy ? "problem_statement/problem.en.tex" : "statement/problem.en.tex";
    g_auto(tl_text) metadata = {0};
    write_metadata(settings, &metadata);
    // The older format has no key for it, and DOMjudge keeps it there.
    g_autofree char *seconds = string_format("%d\n", settings->seconds);
    return file_write_in(folder, "problem.yaml", tl_text_span(&metadata), error) &&
           file_write_in(folder, place, statement, error) &&
           write_test_groups(settings, folder, error) &&
           (!settings->legacy || file_write_in(folder, ".timelimit", string_span(seconds), error));
}
