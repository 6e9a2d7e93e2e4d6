#include "problem/formats/kattis/package.h"

#include "base/random.h"
#include "system/files.h"

#include <yaml.h>

// One mapping, which libyaml writes and quotes.
typedef struct {
    yaml_document_t document;
    int top;
} yaml_file;

static int add_mapping(yaml_file *file) {
    return yaml_document_add_mapping(&file->document, NULL, YAML_BLOCK_MAPPING_STYLE);
}

static void open_yaml(yaml_file *file) {
    yaml_document_initialize(&file->document, NULL, NULL, NULL, true, true);
    file->top = add_mapping(file);
}

// Quoted, it stays a string even if it looks like a number.
static int add_scalar(yaml_file *file, const char *text, bool is_quoted) {
    return yaml_document_add_scalar(&file->document, NULL, (const yaml_char_t *)text, -1,
                                    is_quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                              : YAML_ANY_SCALAR_STYLE);
}

static void put_node(yaml_file *file, int mapping, const char *key, int value) {
    yaml_document_append_mapping_pair(&file->document, mapping, add_scalar(file, key, false),
                                      value);
}

TL_PRINTF(4, 5)
static void put(yaml_file *file, int mapping, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = string_format_list(format, arguments);
    va_end(arguments);
    put_node(file, mapping, key, add_scalar(file, value, false));
}

static int append_to_text(void *text, unsigned char *bytes, size_t count) {
    tl_text_append(text, (const char *)bytes, count);
    return true;
}

static void close_yaml(yaml_file *file, tl_text *out) {
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_to_text, out);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &file->document);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
}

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
    yaml_file file;
    open_yaml(&file);
    if (!settings->legacy)
        put(&file, file.top, "problem_format_version", "2025-09");
    put_node(&file, file.top, "name", add_scalar(&file, settings->name, true));
    put(&file, file.top, "uuid", "%08llx-%04llx-4%03llx-8%03llx-%012llx", high >> 32,
        high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
    g_auto(string_list) flags = comparison_flags(settings);
    if (settings->legacy && flags.count) {
        g_autofree char *joined = g_strjoinv(" ", flags.items);
        put(&file, file.top, "validator_flags", "%s", joined);
    }
    if (settings->legacy && settings->has_checker)
        put(&file, file.top, "validation", "custom");
    int limits = add_mapping(&file);
    put_node(&file, file.top, "limits", limits);
    if (settings->code_kilobytes)
        put(&file, limits, "code", "%d", settings->code_kilobytes);
    put(&file, limits, "memory", "%d", settings->megabytes);
    if (settings->output_megabytes)
        put(&file, limits, "output", "%d", settings->output_megabytes);
    if (!settings->legacy)
        put(&file, limits, "time_limit", "%d.0", settings->seconds);
    close_yaml(&file, out);
}

// Verifiers make up valid outputs of their own, and go by the settings in valid_output for them.
static bool write_test_groups(const package_settings *package, const char *folder,
                              tl_error *error) {
    yaml_file file;
    open_yaml(&file);
    int arguments = yaml_document_add_sequence(&file.document, NULL, YAML_FLOW_SEQUENCE_STYLE);
    put_node(&file, file.top, "output_validator_args", arguments);
    g_auto(string_list) flags = comparison_flags(package);
    for (size_t i = 0; i < flags.count; i++)
        yaml_document_append_sequence_item(
            &file.document, arguments,
            add_scalar(&file, flags.items[i], g_ascii_isdigit(*flags.items[i])));
    g_auto(tl_text) settings = {0};
    close_yaml(&file, &settings);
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
