#include "problem/formats/kattis/package.h"

#include "base/random.h"
#include "system/files.h"

void package_make_plain(tl_text *text) {
    text_make_plain(text);
    text_replace(text, "\r", "\n");
    if (text->length && text->data[text->length - 1] != '\n')
        tl_text_add(text, "\n");
}

// Kattis has no rule between tokens and bytes, so lines are compared by their tokens.
static void add_comparison_flags(const package_settings *package, const char *separator,
                                 tl_text *out) {
    const comparison *how = &package->compared;
    const char *quote = package->legacy ? "" : "\"";
    g_auto(string_list) flags = {0};
    if (!how->ignores_case)
        list_add(&flags, "case_sensitive");
    if (how->rule == COMPARE_BYTES || (package->checker_may_mind_spaces && !package->legacy))
        list_add(&flags, "space_change_sensitive");
    if (how->tolerance > 0) {
        list_add(&flags, "float_tolerance");
        list_adopt(&flags, string_format("%s%.15g%s", quote, how->tolerance, quote));
    }
    for (size_t i = 0; i < flags.count; i++)
        tl_text_format(out, "%s%s", i ? separator : "", flags.items[i]);
}

static void write_metadata(const package_settings *settings, tl_text *out) {
    dice random = dice_for(settings->seed, signature_of(string_span(settings->id)));
    unsigned long long high = roll_bits(&random), low = roll_bits(&random);
    if (!settings->legacy)
        tl_text_add(out, "problem_format_version: 2025-09\n");
    tl_text_format(out, "name: \"%s\"\nuuid: %08llx-%04llx-4%03llx-8%03llx-%012llx\n",
                   settings->name, high >> 32, high >> 16 & 0xFFFF, high & 0xFFF, low >> 52,
                   low & 0xFFFFFFFFFFFF);
    g_auto(tl_text) flags = {0};
    add_comparison_flags(settings, " ", &flags);
    if (settings->legacy && flags.length)
        tl_text_format(out, "validator_flags: %s\n", flags.data);
    if (settings->legacy && settings->has_checker)
        // Not translated: YAML.
        tl_text_add(out, "validation: custom\n");
    tl_text_add(out, "limits:\n");
    if (settings->code_kilobytes)
        tl_text_format(out, "  code: %d\n", settings->code_kilobytes);
    tl_text_format(out, "  memory: %d\n", settings->megabytes);
    if (settings->output_megabytes)
        tl_text_format(out, "  output: %d\n", settings->output_megabytes);
    if (!settings->legacy)
        tl_text_format(out, "  time_limit: %d.0\n", settings->seconds);
}

// Verifiers make up valid outputs of their own, and go by the settings in valid_output for them.
static bool write_test_groups(const package_settings *package, const char *folder,
                              tl_error *error) {
    g_auto(tl_text) settings = {0};
    tl_text_add(&settings, "output_validator_args: [");
    add_comparison_flags(package, ", ", &settings);
    tl_text_add(&settings, "]\n");
    tl_span text = tl_text_span(&settings);
    return file_write_in(folder, "data/sample/test_group.yaml", text, error) &&
           file_write_in(folder, "data/secret/test_group.yaml", text, error) &&
           file_write_in(folder, "data/valid_output/test_group.yaml", text, error);
}

bool package_write_settings(const package_settings *settings, tl_span statement, const char *folder,
                            tl_error *error) {
    const char *place =
        settings->legacy ? "problem_statement/problem.en.tex" : "statement/problem.en.tex";
    g_auto(tl_text) metadata = {0};
    write_metadata(settings, &metadata);
    return file_write_in(folder, "problem.yaml", tl_text_span(&metadata), error) &&
           file_write_in(folder, place, statement, error) &&
           (settings->legacy || write_test_groups(settings, folder, error));
}
