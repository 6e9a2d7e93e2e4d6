// The outline of a source in Python.
#include "runner/functions/outline.h"

// Not translated below: Python.

enum { MOST_NAME_BYTES = 4096 };

// A line, with those that its brackets or backslashes join to it.
typedef struct {
    source_token first;
    token_reader after_first;
    tl_span text;
    size_t indentation;
} logical_line;

static bool take_line(const source_outline *self, token_reader *reader, logical_line *line) {
    source_token token = token_next(reader);
    *line = (logical_line){token, *reader};
    const char *start = token.text.data, *margin = start;
    while (margin > self->source.data && margin[-1] != '\n' && margin[-1] != '\r')
        margin--;
    line->indentation = (size_t)(start - margin);
    for (; token.kind; token = token_next(reader)) {
        if (token_is_among(token, "( [ {"))
            tokens_take_bracketed(reader);
        if (token_peek(*reader).starts_line)
            break;
    }
    line->text = span_between(start, reader->rest.data);
    return line->first.kind != TOKEN_END;
}

// Takes the lines that are indented below it. Returns them together with it.
static tl_span take_block(const source_outline *self, token_reader *reader,
                          const logical_line *head) {
    logical_line line;
    for (token_reader ahead = *reader;
         take_line(self, &ahead, &line) && line.indentation > head->indentation;)
        *reader = ahead;
    return span_between(head->text.data, reader->rest.data);
}

typedef enum { PLAIN_FUNCTION, STATIC_METHOD, BOUND_METHOD } definition_place;

// Whatever it is called, the first parameter of a method is its object.
static tl_span after_first(const source_outline *self, tl_span parameters) {
    token_reader reader = tokens_of(parameters, self->syntax);
    for (source_token token; (token = token_next(&reader)).kind && !token_is(token, ",");)
        continue;
    return reader.rest;
}

static void note_definition(source_outline *self, const logical_line *head, tl_span block,
                            definition_place place) {
    token_reader reader = head->after_first;
    definition found = {token_next(&reader).text, .is_method = place != PLAIN_FUNCTION};
    if (!token_take(&reader, "("))
        return;
    found.parameters = tokens_take_bracketed(&reader);
    if (place == BOUND_METHOD)
        found.parameters = after_first(self, found.parameters);
    const char *start = reader.rest.data, *end = block.data + block.length;
    source_token token;
    while ((token = token_next(&reader)).kind && token.text.data < end && !token_is(token, ":"))
        continue;
    if (token.text.data >= end)
        return;
    found.after = span_between(start, token.text.data);
    found.body = span_between(token.text.data, end);
    g_array_append_val(self->definitions, found);
}

// solution = lambda a, b: ...
static bool note_lambda(source_outline *self, const logical_line *line) {
    token_reader reader = line->after_first;
    if (!token_is(line->first, USUAL_FUNCTION) || !token_take(&reader, "=") ||
        !token_take(&reader, "lambda"))
        return false;
    tl_span rest = span_between(MIN(reader.rest.data, line->text.data + line->text.length),
                                line->text.data + line->text.length);
    definition found = {line->first.text, .body = span_from(rest, ":"), .is_expression = true};
    found.parameters = (tl_span){rest.data, rest.length - found.body.length};
    g_array_append_val(self->definitions, found);
    return true;
}

// A later class of the same name replaces an earlier one.
static void note_methods(source_outline *self, tl_span block) {
    size_t kept = 0;
    for (size_t i = 0; i < self->definitions->len; i++)
        if (!outline_at(self, i)->is_method)
            g_array_index(self->definitions, definition, kept++) = *outline_at(self, i);
    g_array_set_size(self->definitions, (guint)kept);
    self->has_class = true;
    token_reader reader = tokens_of(block, self->syntax);
    logical_line line;
    bool is_static = false;
    for (take_line(self, &reader, &line); take_line(self, &reader, &line);) {
        tl_span member = take_block(self, &reader, &line);
        if (token_is(line.first, "def"))
            note_definition(self, &line, member, is_static ? STATIC_METHOD : BOUND_METHOD);
        is_static =
            token_is(line.first, "@") && (is_static || span_holds(line.text, "staticmethod"));
    }
}

// `input = sys.stdin.readline` is written by habit, and reads nothing yet.
static bool line_reads(const source_outline *self, const logical_line *line) {
    if (token_is_among(line->first, "import from") ||
        (token_is(line->first, "input") && token_is(token_peek(line->after_first), "=") &&
         (!span_holds(line->text, "(") || span_holds(line->text, "lambda"))))
        return false;
    return tokens_mention(line->text, self->syntax,
                          "stdin __stdin__ fileinput input raw_input open read");
}

// Those by which a statement can print: the library's, and then every function and class of its
// own.
static void gather_printing_names(const source_outline *self, tl_text *names) {
    static const char library[] = "print pprint stdout write";
    if (!self->reads && !tokens_mention(self->source, self->syntax, library))
        return;
    tl_text_add(names, library);
    token_reader reader = tokens_of(self->source, self->syntax);
    for (source_token token;
         (token = token_next(&reader)).kind && names->length < MOST_NAME_BYTES;) {
        if (token_is_among(token, "def class")) {
            tl_span name = token_next(&reader).text;
            tl_text_format(names, " %.*s", (int)name.length, name.data);
        }
    }
}

void outline_python(source_outline *self) {
    g_auto(tl_text) printing = {0};
    logical_line line;
    token_reader reader = tokens_of(self->source, self->syntax);
    while (take_line(self, &reader, &line))
        self->reads |= line_reads(self, &line);
    gather_printing_names(self, &printing);
    for (reader = tokens_of(self->source, self->syntax); take_line(self, &reader, &line);) {
        tl_span block = take_block(self, &reader, &line);
        source_token second = token_peek(line.after_first);
        if (token_is(line.first, "def")) {
            note_definition(self, &line, block, PLAIN_FUNCTION);
        } else if (token_is(line.first, "class") && token_is(second, USUAL_CLASS)) {
            note_methods(self, block);
        } else if (!token_is_among(line.first, "class import from @") &&
                   !note_lambda(self, &line) &&
                   (line_reads(self, &line) ||
                    tokens_mention(block, self->syntax, printing.data))) {
            self->runs = true;
            self->runs_on_load |= !token_is(line.first, "if") || !token_is(second, "__name__");
        }
    }
}
