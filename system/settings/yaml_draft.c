#include "system/settings/yaml_draft.h"

#include <stdarg.h>

int yaml_add_mapping(yaml_draft *file) {
    return yaml_document_add_mapping(&file->document, NULL, YAML_BLOCK_MAPPING_STYLE);
}

void yaml_draft_open(yaml_draft *file) {
    yaml_document_initialize(&file->document, NULL, NULL, NULL, true, true);
    file->top = yaml_add_mapping(file);
}

int yaml_add_scalar(yaml_draft *file, const char *text, bool is_quoted) {
    return yaml_document_add_scalar(&file->document, NULL, (const yaml_char_t *)text, -1,
                                    is_quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                              : YAML_ANY_SCALAR_STYLE);
}

void yaml_put_node(yaml_draft *file, int mapping, const char *key, int value) {
    yaml_document_append_mapping_pair(&file->document, mapping, yaml_add_scalar(file, key, false),
                                      value);
}

void yaml_put(yaml_draft *file, int mapping, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = string_format_list(format, arguments);
    va_end(arguments);
    yaml_put_node(file, mapping, key, yaml_add_scalar(file, value, false));
}

static int append_to_text(void *text, unsigned char *bytes, size_t count) {
    tl_text_append(text, (const char *)bytes, count);
    return true;
}

void yaml_draft_close(yaml_draft *file, tl_text *out) {
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_to_text, out);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &file->document);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
}
