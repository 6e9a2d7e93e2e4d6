// It ends at the first thing that the preprocessor might read in another way than this file does.
#include "runner/source/preamble.h"

#include "runner/source/headers.h"

#include <string.h>

// A backslash, also as a trigraph, may join two lines, and a lone carriage return ends one.
static bool has_plain_lines(tl_span text) {
    for (size_t i = 0; i + 1 < text.length; i++)
        if (text.data[i] == '\r' && text.data[i + 1] != '\n')
            return false;
    return !span_holds(text, "\\") && !span_holds(text, "?\?/");
}

typedef enum { OTHER_LINE, SWITCH_LINE, SYSTEM_LINE, TESTLIB_LINE } line_kind;

static line_kind kind_of_include(const tl_text *line, tl_span name, const string_list *folders) {
    if (name.length == strlen("<testlib.h>") && span_holds(name, "testlib.h"))
        return TESTLIB_LINE;
    if (!g_regex_match_simple("^#include <(?!/|.*[.][.]|pch[.]h>|stdafx[.]h>)[-+./_a-zA-Z0-9]+>$",
                              line->data, G_REGEX_RAW, 0))
        return OTHER_LINE;
    g_auto(string_list) own = headers_list(tl_text_span(line), folders);
    return own.count ? OTHER_LINE : SYSTEM_LINE;
}

// Reads one line of the source, spells it in `line`, and cuts `directive` down to its tokens.
static line_kind read_directive(tl_span *directive, const string_list *folders, tl_text *line) {
    token_reader reader = tokens_of(*directive, &C_SYNTAX);
    tl_span name = headers_leading_include(*directive);
    line_kind kind = OTHER_LINE;
    if (name.length) {
        tl_text_format(line, "#include %.*s\n", (int)name.length, name.data);
        kind = kind_of_include(line, name, folders);
        span_advance(&reader.rest, (size_t)(name.data - directive->data) + name.length);
    } else if (token_take(&reader, "#") && token_take(&reader, "define")) {
        // Such as `#define _CRT_SECURE_NO_WARNINGS`. One with a value would differ from edit to
        // edit.
        source_token macro = token_next(&reader);
        tl_text_format(line, "#define %.*s\n", (int)macro.text.length, macro.text.data);
        kind = macro.kind == TOKEN_NAME ? SWITCH_LINE : OTHER_LINE;
    }
    bool may_go_on = span_holds(*directive, "/*"); // A comment may end on a later line.
    directive->length -= reader.rest.length;
    return may_go_on || token_next(&reader).kind ? OTHER_LINE : kind;
}

// `directive` gets the place of the line in the source, without the comments around it.
static line_kind take_line(tl_span *rest, const string_list *folders, tl_span *directive,
                           tl_text *line) {
    const char *start = rest->data;
    token_reader reader = tokens_of(*rest, &C_SYNTAX);
    span_advance(rest, (size_t)(token_next(&reader).text.data - start));
    *directive = tl_span_line(rest);
    tl_text_truncate(line, 0);
    return has_plain_lines((tl_span){start, (size_t)(rest->data - start)})
               ? read_directive(directive, folders, line)
               : OTHER_LINE;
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
