// It ends at the first thing that the preprocessor might read in another way than this file does.
#include "runner/source/preamble.h"

#include "runner/source/headers.h"

#include <ctype.h>
#include <string.h>

static tl_span take_while(tl_span *rest, bool takes_words, const char *signs) {
    tl_span taken = {rest->data, 0};
    for (; taken.length < rest->length; taken.length++) {
        char next = rest->data[taken.length];
        if (!(takes_words && isalnum((unsigned char)next)) && !(next && strchr(signs, next)))
            break;
    }
    span_advance(rest, taken.length);
    return taken;
}

static bool take(tl_span *rest, const char *word) {
    take_while(rest, false, " \t");
    bool is_next = span_starts_with(*rest, word);
    if (is_next)
        span_advance(rest, strlen(word));
    return is_next;
}

// A backslash, also as a trigraph, may join two lines, and a lone carriage return ends one.
static bool has_plain_lines(tl_span text) {
    for (size_t i = 0; i + 1 < text.length; i++)
        if (text.data[i] == '\r' && text.data[i + 1] != '\n')
            return false;
    return !span_holds(text, "\\") && !span_holds(text, "?\?/");
}

static bool take_comment(tl_span *rest) {
    const char *closing = take(rest, "//") ? "\n" : take(rest, "/*") ? "*/" : NULL;
    const char *end = closing ? memmem(rest->data, rest->length, closing, strlen(closing)) : NULL;
    if (end)
        span_advance(rest, (size_t)(end - rest->data) + strlen(closing));
    return end != NULL;
}

static void skip_blanks_and_comments(tl_span *rest) {
    for (tl_span after = *rest;
         take_while(&after, false, " \t\r\n").length || take_comment(&after);)
        *rest = after;
}

static bool take_line_end(tl_span *rest) {
    take_while(rest, false, " \t");
    if (span_starts_with(*rest, "//"))
        return take_comment(rest);
    return take(rest, "\n") || take(rest, "\r\n");
}

typedef enum { OTHER_LINE, SWITCH_LINE, SYSTEM_LINE, TESTLIB_LINE } line_kind;

// Such as `#define _CRT_SECURE_NO_WARNINGS`. One with a value would differ from edit to edit.
static line_kind take_switch(tl_span *rest, tl_text *line) {
    if (!take_while(rest, false, " \t").length)
        return OTHER_LINE;
    tl_span name = take_while(rest, true, "_");
    tl_text_format(line, "#define %.*s\n", (int)name.length, name.data);
    return name.length ? SWITCH_LINE : OTHER_LINE;
}

static bool is_of_the_system(const tl_text *line, const string_list *folders) {
    string_list own;
    headers_list(tl_text_span(line), folders, &own);
    bool has_none = own.count == 0;
    list_free(&own);
    return has_none && !strstr(line->data, "</") && !strstr(line->data, "..") &&
           !strstr(line->data, "<pch.h>") && !strstr(line->data, "<stdafx.h>");
}

static line_kind take_include(tl_span *rest, const string_list *folders, tl_text *line) {
    if (take(rest, "\"testlib.h\"")) {
        tl_text_add(line, "#include \"testlib.h\"\n");
        return TESTLIB_LINE;
    }
    if (!take(rest, "<"))
        return OTHER_LINE;
    tl_span name = take_while(rest, true, "_+-./");
    tl_text_format(line, "#include <%.*s>\n", (int)name.length, name.data);
    if (!name.length || !span_starts_with(*rest, ">"))
        return OTHER_LINE;
    span_advance(rest, 1);
    if (tl_span_equal(name, string_span("testlib.h")))
        return TESTLIB_LINE;
    return is_of_the_system(line, folders) ? SYSTEM_LINE : OTHER_LINE;
}

// `directive` gets the place of the line in the source, without the comments around it.
static line_kind take_line(tl_span *rest, const string_list *folders, tl_span *directive,
                           tl_text *line) {
    const char *start = rest->data;
    tl_text_truncate(line, 0);
    skip_blanks_and_comments(rest);
    directive->data = rest->data;
    if (!take(rest, "#"))
        return OTHER_LINE;
    line_kind kind = take(rest, "include")  ? take_include(rest, folders, line)
                     : take(rest, "define") ? take_switch(rest, line)
                                            : OTHER_LINE;
    directive->length = (size_t)(rest->data - directive->data);
    bool is_plain =
        take_line_end(rest) && has_plain_lines((tl_span){start, (size_t)(rest->data - start)});
    return is_plain ? kind : OTHER_LINE;
}

preamble preamble_of(tl_span source, const string_list *folders) {
    preamble self = {0};
    g_auto(tl_text) line = {0};
    tl_span directive;
    size_t header_length = 0, blanked_length = 0; // Up to the last #include.
    text_set(&self.rest, source);
    for (tl_span rest = source; !self.is_testlib;) {
        line_kind kind = take_line(&rest, folders, &directive, &line);
        if (kind == OTHER_LINE || (kind == TESTLIB_LINE && self.header.length))
            break;
        self.is_testlib = kind == TESTLIB_LINE;
        tl_text_add(&self.header, line.data);
        memset(self.rest.data + (directive.data - source.data), ' ', directive.length);
        if (kind != SWITCH_LINE) {
            header_length = self.header.length;
            blanked_length = (size_t)(rest.data - source.data);
        }
    }
    tl_text_truncate(&self.header, header_length);
    tl_text_truncate(&self.rest, blanked_length);
    tl_text_append(&self.rest, source.data + blanked_length, source.length - blanked_length);
    return self;
}

void preamble_free(preamble *self) {
    tl_text_free(&self->header);
    tl_text_free(&self->rest);
}
