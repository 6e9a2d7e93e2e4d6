#include "runner/source/java.h"

#include "base/memory.h"
#include "runner/source/tokens.h"

#include <string.h>

// Not translated below: Java.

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
    bool preferred =
        outline->depth == 1 && (tl_span_equal(outline->enclosing[0], string_span("Main")) ||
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

static void note_token(java_outline *outline, source_token previous, source_token token) {
    if (token_is(previous, "package")) {
        outline->package = token.text;
    } else if (token_is_among(previous, "class interface enum record") &&
               token.kind == TOKEN_NAME) {
        outline->declared = token.text;
        if (outline->depth == 0 && outline->is_public)
            outline->file = token.text;
    } else if (token_is(previous, "void") && token_is(token, "main")) {
        note_main(outline);
    } else if (token_is(token, "{")) {
        if (outline->depth < DEEPEST_NESTING)
            outline->enclosing[outline->depth] = outline->declared;
        outline->depth++;
        outline->declared.length = 0;
    } else if (token_is(token, "}")) {
        outline->depth -= outline->depth > 0;
        outline->is_public = false;
    }
    outline->is_public |= token_is(token, "public");
}

void java_find_names(tl_span source, char **file_name, char **main_class) {
    java_outline outline = {.package = {"", 0}, .file = {"Main", 4}, .declared = {"", 0}};
    token_reader reader = tokens_of(source, &JAVA_SYNTAX);
    for (source_token token, previous = {0}; (token = token_next_dotted(&reader)).kind;
         previous = token)
        note_token(&outline, previous, token);
    *file_name = string_format("%.*s.java", (int)outline.file.length, outline.file.data);
    *main_class = tl_duplicate(outline.main_class.length ? outline.main_class.data : "Main");
    tl_text_free(&outline.main_class);
}

static bool has_pair(tl_span source, const char *first, const char *second) {
    token_reader reader = tokens_of(source, &JAVA_SYNTAX);
    for (source_token token; (token = token_next_dotted(&reader)).kind;)
        if (token_is(token, first) && token_take(&reader, second))
            return true;
    return false;
}

bool java_has_main(tl_span source) {
    return has_pair(source, "void", "main");
}
