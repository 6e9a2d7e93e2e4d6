#include "runner/source/java.h"

#include "base/memory.h"
#include "system/strings.h"

#include <ctype.h>
#include <string.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           character == '.' || (unsigned char)character >= 0x80;
}

static void skip_until(tl_span *rest, size_t opening, const char *closing, bool escapes) {
    span_advance(rest, opening);
    while (rest->length && !span_starts_with(*rest, closing))
        span_advance(rest, escapes && *rest->data == '\\' ? 2 : 1);
    span_advance(rest, strlen(closing));
}

// In Java a carriage return alone ends a line too.
static void skip_line(tl_span *rest) {
    while (rest->length && *rest->data != '\n' && *rest->data != '\r')
        span_advance(rest, 1);
}

tl_span java_next_token(tl_span *rest) {
    while (rest->length) {
        if (span_starts_with(*rest, "//"))
            skip_line(rest);
        else if (span_starts_with(*rest, "/*"))
            skip_until(rest, 2, "*/", false);
        else if (span_starts_with(*rest, "\"\"\""))
            skip_until(rest, 3, "\"\"\"", true);
        else if (*rest->data == '"' || *rest->data == '\'')
            skip_until(rest, 1, (char[]){*rest->data, '\0'}, true);
        else if (isspace((unsigned char)*rest->data))
            span_advance(rest, 1);
        else
            break;
    }
    tl_span token = {rest->data, rest->length > 0};
    while (token.length < rest->length && is_name_character(*token.data) &&
           is_name_character(token.data[token.length]))
        token.length++;
    span_advance(rest, token.length);
    return token;
}

static bool is(tl_span token, const char *word) {
    return tl_span_equal(token, (tl_span){word, strlen(word)});
}

enum { DEEPEST_NESTING = 16 };

typedef struct {
    tl_span package, file, declared;
    tl_span enclosing[DEEPEST_NESTING]; // By depth of braces; empty for blocks that are no class.
    int depth;
    bool is_public;
    tl_text main_class;
} java_outline;

// Of several classes with a `main`, one called Main is preferred, and then the public one.
static void note_main(java_outline *outline) {
    bool preferred = outline->depth == 1 && (is(outline->enclosing[0], "Main") ||
                                             tl_span_equal(outline->enclosing[0], outline->file));
    if (outline->depth >= DEEPEST_NESTING || (outline->main_class.length && !preferred))
        return;
    tl_text_truncate(&outline->main_class, 0);
    tl_text_append(&outline->main_class, outline->package.data, outline->package.length);
    for (int i = 0; i < outline->depth; i++) {
        if (outline->main_class.length)
            tl_text_add(&outline->main_class, i == 0 ? "." : "$");
        tl_text_append(&outline->main_class, outline->enclosing[i].data,
                       outline->enclosing[i].length);
    }
}

static void note_token(java_outline *outline, tl_span previous, tl_span token) {
    if (is(previous, "package")) {
        outline->package = token;
    } else if (is(previous, "class") || is(previous, "interface") || is(previous, "enum") ||
               (is(previous, "record") && is_name_character(*token.data))) {
        outline->declared = token;
        if (outline->depth == 0 && outline->is_public)
            outline->file = token;
    } else if (is(previous, "void") && is(token, "main")) {
        note_main(outline);
    } else if (is(token, "{")) {
        if (outline->depth < DEEPEST_NESTING)
            outline->enclosing[outline->depth] = outline->declared;
        outline->depth++;
        outline->declared.length = 0;
    } else if (is(token, "}")) {
        outline->depth -= outline->depth > 0;
        outline->is_public = false;
    }
    outline->is_public |= is(token, "public");
}

void java_find_names(tl_span source, char **file_name, char **main_class) {
    java_outline outline = {.package = {"", 0}, .file = {"Main", 4}, .declared = {"", 0}};
    tl_span previous = {"", 0};
    for (tl_span token; (token = java_next_token(&source)).length; previous = token)
        note_token(&outline, previous, token);
    *file_name = string_format("%.*s.java", (int)outline.file.length, outline.file.data);
    *main_class = tl_duplicate(outline.main_class.length ? outline.main_class.data : "Main");
    tl_text_free(&outline.main_class);
}
