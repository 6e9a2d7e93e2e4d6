// A YAML document that is being put together. Its nodes go by number, and its text is UTF-8.
#ifndef SYSTEM_SETTINGS_YAML_DRAFT_H
#define SYSTEM_SETTINGS_YAML_DRAFT_H

#include "system/strings.h"

#include <yaml.h>

typedef struct {
    yaml_document_t document;
    int top; // A mapping.
} yaml_draft;

void yaml_draft_open(yaml_draft *file);
void yaml_draft_close(yaml_draft *file, tl_text *out); // Appends its text.

int yaml_add_mapping(yaml_draft *file);
// Quoted, it stays a string even if it looks like a number.
int yaml_add_scalar(yaml_draft *file, const char *text, bool is_quoted);
void yaml_put_node(yaml_draft *file, int mapping, const char *key, int value);
void yaml_put(yaml_draft *file, int mapping, const char *key, const char *format, ...)
    TL_PRINTF(4, 5);

#endif
