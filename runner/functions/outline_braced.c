// The outline of a source whose blocks lie in braces: C, C++, Java, Kotlin or JavaScript.
#include "runner/functions/outline.h"

// Not translated below: code.

typedef struct walk walk;

// Tries to read a definition whose statement has reached `token`, and moves the reader only then.
typedef bool definition_reader(const walk *state, source_token token, token_reader *reader,
                               definition *found);

struct walk {
    source_outline *outline;
    definition_reader *read;
    bool is_in_class, is_private;
    const char *start, *end_of_last; // Of the statement in hand, or NULL; and of the one before.
    source_token previous;
    tl_text *loose;     // NULL, or gets the tokens at the top level that are in no definition.
    tl_span class_body; // Of the class Solution, once that has been met.
    bool class_starts_private;
};

// To a semicolon, or to a line that does not go on with it.
static tl_span take_expression(token_reader *reader) {
    const char *start = reader->rest.data;
    for (source_token next; (next = token_peek(*reader)).kind && !token_is_among(next, "; , }");) {
        if (next.starts_line && next.follows_operand && next.kind != TOKEN_SIGN &&
            !token_is(next, "else"))
            break;
        if (token_is_among(token_next(reader), "( [ {"))
            tokens_take_bracketed(reader);
    }
    return span_between(start, reader->rest.data);
}

// From the opening bracket of the parameters, through one of the `openers` of a body, to its end.
static bool take_from_parameters(token_reader *reader, const char *openers, definition *found) {
    enum { MOST_TOKENS_BETWEEN = 128 };
    token_reader ahead = *reader;
    if (!token_take(&ahead, "("))
        return false;
    found->parameters = tokens_take_bracketed(&ahead);
    const char *start = ahead.rest.data;
    source_token token = token_next(&ahead);
    for (int count = 0; !token_is_among(token, openers); token = token_next(&ahead))
        if (!token.kind || token_is_among(token, "( ) { } ; =") || ++count > MOST_TOKENS_BETWEEN)
            return false;
    found->after = span_between(start, token.text.data);
    if (token_is(token, "{") || (token_is(token, "=>") && token_take(&ahead, "{"))) {
        found->body = tokens_take_bracketed(&ahead);
    } else if (!token_is(token, ";")) {
        found->body = take_expression(&ahead);
        found->is_expression = true;
    }
    *reader = ahead;
    return true;
}

// int f(int n) const { ... }. In a class a declaration will do.
static bool read_typed(const walk *state, source_token token, token_reader *reader,
                       definition *found) {
    *found = (definition){token.text, .is_hidden = token_is_among(state->previous, ": ,")};
    return token.kind == TOKEN_NAME && token.text.data != state->start &&
           !token_is_among(state->previous, "= new . @") &&
           take_from_parameters(reader, state->is_in_class ? "{ ;" : "{", found);
}

// fun f(n: Int): Int = ...
static bool read_kotlin(const walk *state, source_token token, token_reader *reader,
                        definition *found) {
    *found = (definition){token.text};
    return token_is(state->previous, "fun") && take_from_parameters(reader, "{ =", found);
}

// function f(n) { ... }, f = function (n) { ... }, f = (n) => ..., f = n => ... or a method.
static bool read_javascript(const walk *state, source_token token, token_reader *reader,
                            definition *found) {
    *found = (definition){token.text};
    if (token.kind != TOKEN_NAME || token_is(state->previous, "."))
        return false;
    if ((state->is_in_class || token_is(state->previous, "function")) &&
        take_from_parameters(reader, "{", found))
        return true;
    token_reader ahead = *reader;
    if (!token_take(&ahead, "="))
        return false;
    bool is_arrow = !token_take(&ahead, "function");
    source_token name =
        token_peek(ahead).kind == TOKEN_NAME ? token_next(&ahead) : (source_token){0};
    if (is_arrow && name.kind) {
        if (!token_take(&ahead, "=>"))
            return false;
        found->parameters = name.text;
        found->is_expression = !token_take(&ahead, "{");
        found->body =
            found->is_expression ? take_expression(&ahead) : tokens_take_bracketed(&ahead);
    } else if (!take_from_parameters(&ahead, is_arrow ? "=>" : "{", found)) {
        return false;
    }
    *reader = ahead;
    return true;
}

static void take_directive(source_outline *outline, token_reader *reader) {
    bool defines = token_take(reader, "define");
    type_alias macro = {defines ? token_next(reader).text : (tl_span){0}, .is_macro = true};
    const char *start = reader->rest.data;
    for (source_token next; (next = token_peek(*reader)).kind && !next.starts_line;)
        token_next(reader);
    macro.meaning = span_between(start, reader->rest.data);
    if (macro.name.length)
        g_array_append_val(outline->aliases, macro);
}

// typedef MEANING NAME; or using NAME = MEANING;
static void note_alias(const walk *state) {
    token_reader reader = tokens_of(
        span_between(state->start, state->previous.text.data + state->previous.text.length),
        state->outline->syntax);
    source_token first = token_next(&reader);
    type_alias alias = {state->previous.text, span_between(reader.rest.data, reader.rest.data)};
    if (token_is(first, "typedef") && first.text.data != alias.name.data) {
        alias.meaning = span_between(reader.rest.data, alias.name.data);
    } else if (token_is(first, "using")) {
        alias.name = token_next(&reader).text;
        alias.meaning = token_take(&reader, "=") ? reader.rest : alias.meaning;
    }
    if (alias.meaning.length)
        g_array_append_val(state->outline->aliases, alias);
}

static void add_definition(const walk *state, definition found) {
    found.before = span_between(state->start, found.name.data);
    found.comments = span_between(state->end_of_last, state->start);
    found.is_method = state->is_in_class;
    found.is_hidden |=
        state->is_private || tokens_mention(found.before, state->outline->syntax, "private");
    if (!tl_span_equal(found.name, string_span(USUAL_CLASS)))
        g_array_append_val(state->outline->definitions, found);
}

static void take_block(walk *state, token_reader *reader, source_token opening) {
    token_reader words =
        tokens_of(span_between(state->start, opening.text.data), state->outline->syntax);
    tl_span block = tokens_take_bracketed(reader);
    for (source_token word; (word = token_next(&words)).kind;) {
        if (!token_is_among(word, "class struct object"))
            continue;
        if (token_take(&words, USUAL_CLASS)) {
            state->class_body = block;
            state->class_starts_private =
                token_is(word, "class") && state->outline->syntax == &C_SYNTAX;
        }
        return;
    }
    if (state->loose)
        tl_text_format(state->loose, " %.*s\n", (int)block.length, block.data);
}

// Returns whether the token, with what it takes, ends a statement.
static bool step(walk *state, source_token token, token_reader *reader) {
    definition found;
    if (token_is(token, "#") && state->outline->syntax->features & HAS_DIRECTIVES) {
        take_directive(state->outline, reader);
        return true;
    }
    if (token_is_among(token, "public private protected") && token_take(reader, ":")) {
        state->is_private = !token_is(token, "public");
        return true;
    }
    if (state->read(state, token, reader, &found)) {
        add_definition(state, found);
        return true;
    }
    if (token_is(token, "{")) {
        take_block(state, reader, token);
        return true;
    }
    if (token_is(token, ";") && token.text.data != state->start)
        note_alias(state);
    if (token_is_among(token, "( ["))
        tokens_take_bracketed(reader);
    if (state->loose)
        tl_text_format(state->loose, " %.*s", (int)(reader->rest.data - token.text.data),
                       token.text.data);
    return token_is(token, ";");
}

static void walk_scope(walk *state, tl_span text) {
    bool lines_end_statements = state->read != read_typed;
    token_reader reader = tokens_of(text, state->outline->syntax);
    state->end_of_last = text.data;
    for (source_token token; (token = token_next(&reader)).kind; state->previous = token) {
        if (!state->start ||
            (lines_end_statements && token.starts_line && token.kind == TOKEN_NAME))
            state->start = token.text.data;
        if (step(state, token, &reader)) {
            state->start = NULL;
            state->end_of_last = reader.rest.data;
        }
    }
}

static void walk_source(walk top) {
    walk_scope(&top, top.outline->source);
    top.outline->has_class = top.class_body.data != NULL;
    if (top.outline->has_class)
        walk_scope(&(walk){top.outline, top.read, true, top.class_starts_private}, top.class_body);
}

static bool has_main(const source_outline *self, const char *before) {
    token_reader reader = tokens_of(self->source, self->syntax);
    for (source_token token, previous = {0}; (token = token_next(&reader)).kind; previous = token)
        if (token_is(token, "main") && (!before || token_is_among(previous, before)) &&
            token_take(&reader, "("))
            return true;
    return false;
}

void outline_c(source_outline *self) {
    walk_source((walk){self, read_typed});
    self->runs = has_main(self, NULL);
    self->reads = tokens_mention(
        self->source, self->syntax,
        "cin wcin scanf scanf_s stdin getchar getchar_unlocked gets read mmap syscall");
}

void outline_jvm(source_outline *self) {
    walk_source((walk){self, self->syntax == &KOTLIN_SYNTAX ? read_kotlin : read_typed});
    self->runs = has_main(self, "void fun");
    self->reads = tokens_mention(self->source, self->syntax,
                                 "Scanner InputStreamReader bufferedReader readLine readln "
                                 "readlnOrNull read") ||
                  span_holds(self->source, "System.in") || span_holds(self->source, "System.`in`");
}

// What lies outside the definitions makes it a program if it prints, or calls what might.
void outline_javascript(source_outline *self) {
    static const char printing[] = "console stdout writeSync writeFileSync";
    g_auto(tl_text) loose = {0};
    walk_source((walk){self, read_javascript, .loose = &loose});
    self->reads = tokens_mention(self->source, self->syntax,
                                 "stdin readFileSync readSync readFile createInterface");
    token_reader reader = tokens_of(tl_text_span(&loose), self->syntax);
    bool prints = tokens_mention(self->source, self->syntax, printing);
    for (source_token token; prints && !self->runs && (token = token_next(&reader)).kind;)
        self->runs = token_is_among(token, printing) ||
                     (token.kind == TOKEN_NAME && outline_defines(self, token.text));
    self->runs_on_load = self->runs |= self->reads;
}
