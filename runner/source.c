#include "runner/source.h"

#include "base/characters.h"
#include "base/memory.h"
#include "system/strings.h"

#include <ctype.h>
#include <iconv.h>
#include <string.h>

static bool starts_with(tl_span text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.data, start, strlen(start)) == 0;
}

static void advance(tl_span *rest, size_t count) {
    count = count < rest->length ? count : rest->length;
    *rest = (tl_span){rest->data + count, rest->length - count};
}

static bool is_utf8(tl_span rest) {
    uint32_t code = 0;
    for (size_t length; (length = tl_character_decode(rest, &code));)
        advance(&rest, length);
    return rest.length == 0;
}

// Python reads such a line itself, and would be misled by it after a conversion.
static bool declares_encoding(tl_span rest) {
    for (int i = 0; i < 2; i++) {
        tl_span line = tl_span_line(&rest);
        if (starts_with(line, "#") && memmem(line.data, line.length, "coding", 6) &&
            !memmem(line.data, line.length, "8", 1))
            return true;
    }
    return false;
}

static bool convert(tl_text *source, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    tl_text result = {0};
    size_t unread = source->length, room = 3 * unread;
    char *from = source->data, *to = tl_text_extend(&result, room);
    bool converted = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (converted) {
        tl_text_truncate(source, 0);
        tl_text_append(source, result.data, result.length - room);
    }
    tl_text_free(&result);
    return converted;
}

const char *source_to_utf8(tl_text *source) {
    tl_span text = tl_text_span(source);
    if (starts_with(text, "\xEF\xBB\xBF")) {
        memmove(source->data, source->data + 3, source->length - 3);
        tl_text_truncate(source, source->length - 3);
        return NULL;
    }
    if ((starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) &&
        convert(source, "UTF-16"))
        return "UTF-16";
    if (is_utf8(text) || declares_encoding(text))
        return NULL;
    if (convert(source, "CP949"))
        return "CP949";
    return convert(source, "ISO-8859-1") ? "an unknown encoding" : NULL;
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           character == '.' || (unsigned char)character >= 0x80;
}

static void skip_until(tl_span *rest, size_t opening, const char *closing, bool escapes) {
    advance(rest, opening);
    while (rest->length && !starts_with(*rest, closing))
        advance(rest, escapes && *rest->data == '\\' ? 2 : 1);
    advance(rest, strlen(closing));
}

// A name, with its dots, or one other character. Comments and literals are passed over.
static tl_span next_java_token(tl_span *rest) {
    while (rest->length) {
        if (starts_with(*rest, "//"))
            skip_until(rest, 2, "\n", false);
        else if (starts_with(*rest, "/*"))
            skip_until(rest, 2, "*/", false);
        else if (starts_with(*rest, "\"\"\""))
            skip_until(rest, 3, "\"\"\"", true);
        else if (*rest->data == '"' || *rest->data == '\'')
            skip_until(rest, 1, (char[]){*rest->data, '\0'}, true);
        else if (isspace((unsigned char)*rest->data))
            advance(rest, 1);
        else
            break;
    }
    tl_span token = {rest->data, rest->length > 0};
    while (token.length < rest->length && is_name_character(*token.data) &&
           is_name_character(token.data[token.length]))
        token.length++;
    advance(rest, token.length);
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

void source_java_names(tl_span source, char **file_name, char **main_class) {
    java_outline outline = {.package = {"", 0}, .file = {"Main", 4}, .declared = {"", 0}};
    tl_span previous = {"", 0};
    for (tl_span token; (token = next_java_token(&source)).length; previous = token)
        note_token(&outline, previous, token);
    *file_name = string_format("%.*s.java", (int)outline.file.length, outline.file.data);
    *main_class = tl_duplicate(outline.main_class.length ? outline.main_class.data : "Main");
    tl_text_free(&outline.main_class);
}

char *source_next_file_name(tl_span *rest) {
    for (; rest->length; advance(rest, 1)) {
        char quote = *rest->data;
        if (quote != '"' && quote != '\'' && quote != '`')
            continue;
        size_t end = 1;
        while (end < rest->length && rest->data[end] != quote &&
               (unsigned char)rest->data[end] >= ' ')
            end++;
        char *name = string_format("%.*s", (int)end - 1, rest->data + 1);
        if (end < rest->length && rest->data[end] == quote &&
            (string_ends_with(name, ".txt") || string_ends_with(name, ".in") ||
             string_ends_with(name, ".inp"))) {
            advance(rest, end + 1);
            return name;
        }
        free(name);
    }
    return NULL;
}
