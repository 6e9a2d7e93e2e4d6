#include "judge/grade/linkage.h"

#include "runner/source/tokens.h"
#include "system/encoding.h"
#include "system/files.h"

// Not translated below: C and C++.

enum { DEEPEST_SCOPE = 16 };

// From one semicolon or brace to the next, outside functions.
typedef struct {
    tl_span owner, function; // As in owner::function(...).
    tl_span scope;           // That which it may open.
    bool opens_scope, opens_class, is_static, is_extern, is_type, has_value;
} declaration;

typedef struct {
    token_reader reader;
    linkage *found;
    bool calls_declare; // As in old C.
    struct {
        tl_span name;
        bool is_class;
    } scopes[DEEPEST_SCOPE];
    int depth;
    int conditions_off; // How deep within an #ifdef whose macro is not defined, or an #if 0.
    declaration open;
    tl_span name,
        qualifier; // The last name, if nothing has come since, and what was before its ::.
} scanner;

static void add(GHashTable *set, tl_span owner, tl_span name) {
    g_hash_table_add(set, g_strdup_printf("%.*s%s%.*s", (int)owner.length,
                                          owner.length ? owner.data : "", owner.length ? "::" : "",
                                          (int)name.length, name.data));
}

// A helper may have a main of its own for testing, under such a condition.
static void follow_condition(scanner *state, source_token word, source_token operand) {
    g_autofree char *macro = span_string(operand.text);
    bool is_off = token_is(word, "ifdef") ? !token_is_among(operand, "ONLINE_JUDGE BOJ") &&
                                                !g_hash_table_contains(state->found->defined, macro)
                                          : token_is(word, "if") && token_is(operand, "0");
    if (token_is_among(word, "if ifdef ifndef"))
        state->conditions_off += state->conditions_off > 0 || is_off;
    else if (token_is(word, "endif") ||
             (token_is_among(word, "else elif") && state->conditions_off == 1))
        state->conditions_off -= state->conditions_off > 0;
}

static void read_directive(scanner *state) {
    source_token word = token_next(&state->reader);
    token_reader ahead = state->reader;
    source_token operand = token_next(&ahead);
    follow_condition(state, word, operand);
    if (token_is(word, "include") && operand.kind == TOKEN_QUOTED)
        list_adopt(&state->found->includes, span_string(operand.inside));
    if (token_is(word, "define") && operand.kind == TOKEN_NAME)
        add(state->found->defined, (tl_span){0}, operand.text);
    for (; operand.kind && !operand.starts_line; operand = token_next(&ahead))
        state->reader = ahead;
}

static source_token next_token(scanner *state) {
    source_token token;
    while ((token = token_next(&state->reader)).starts_line && token_is(token, "#"))
        read_directive(state);
    return token;
}

static void skip_to_closing(scanner *state, const char *opening, const char *closing) {
    source_token previous = {0};
    for (int depth = 1; depth > 0;) {
        source_token token = next_token(state);
        depth = token.kind ? depth + token_is(token, opening) - token_is(token, closing) : 0;
        if (state->calls_declare && previous.kind == TOKEN_NAME && token_is(token, "("))
            add(state->found->declared, (tl_span){0}, previous.text);
        previous = token;
    }
}

static tl_span owner_of_name(const scanner *state) {
    return state->qualifier.length ? state->qualifier : state->scopes[state->depth].name;
}

static void define(scanner *state, tl_span owner, tl_span name) {
    if (state->conditions_off && tl_span_equal(name, string_span("main")))
        return;
    add(state->found->defined, owner, name);
    if (!state->open.is_static && !state->scopes[state->depth].is_class)
        add(state->found->offered, owner, name);
}

static void note_variable(scanner *state) {
    const declaration *open = &state->open;
    bool is_member = state->scopes[state->depth].is_class;
    if (!state->name.length || open->function.length || open->is_type || open->has_value)
        return;
    if (is_member ? open->is_static : open->is_extern)
        add(state->found->declared, owner_of_name(state), state->name);
    else if (!is_member)
        define(state, owner_of_name(state), state->name);
}

static void read_name(scanner *state, source_token token) {
    declaration *open = &state->open;
    open->is_static |= token_is_among(token, "static inline");
    open->is_extern |= token_is(token, "extern");
    open->is_type |= token_is_among(token, "typedef using");
    if (token_is_among(token, "class struct namespace")) {
        open->opens_scope = true;
        open->opens_class = !token_is(token, "namespace");
        open->scope.length = 0;
    } else if (open->opens_scope && !open->scope.length) {
        open->scope = token.text;
    }
    token_reader ahead = state->reader;
    if (token_take(&ahead, ":") && token_is(token_next(&ahead), ":")) {
        state->reader = ahead;
        token_take(&state->reader, "~");
        state->qualifier = token.text;
        state->name.length = 0;
        return;
    }
    if (state->name.length)
        state->qualifier.length = 0;
    state->name = token.text;
    if (token_is(token, "operator") && !open->function.length) {
        open->owner = owner_of_name(state);
        open->function = token.text;
    }
}

static void open_brace(scanner *state) {
    declaration open = state->open;
    bool is_linkage_block = open.is_extern && !state->name.length;
    if (open.function.length) {
        define(state, open.owner, open.function);
    } else if ((open.opens_scope || is_linkage_block) && !open.has_value &&
               state->depth + 1 < DEEPEST_SCOPE) {
        state->depth++;
        state->scopes[state->depth].name = open.scope;
        state->scopes[state->depth].is_class = open.opens_class;
        state->open = (declaration){0};
        return;
    }
    skip_to_closing(state, "{", "}");
    if (open.function.length)
        state->open = (declaration){0};
}

static void read_sign(scanner *state, source_token token) {
    declaration *open = &state->open;
    if (token_is_among(token, "= [ , ;"))
        note_variable(state);
    if (token_is(token, "(") && !open->function.length && !open->has_value) {
        open->owner = owner_of_name(state);
        open->function = state->name;
    }
    if (token_is(token, "("))
        skip_to_closing(state, "(", ")");
    else if (token_is(token, "["))
        skip_to_closing(state, "[", "]");
    else if (token_is(token, "{"))
        open_brace(state);
    else if (token_is_among(token, "= ,"))
        open->has_value = token_is(token, "=");
    if (token_is(token, ";") && open->function.length && !open->has_value && !open->is_type)
        add(state->found->declared, open->owner, open->function);
    if (token_is_among(token, "; }"))
        *open = (declaration){0};
    state->depth -= state->depth > 0 && token_is(token, "}");
    state->name.length = state->qualifier.length = 0;
}

static GHashTable *new_set(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

linkage linkage_of(const char *path) {
    linkage found = {new_set(), new_set(), new_set()};
    g_auto(tl_text) source = {0};
    if (file_read_regular(path, &source))
        text_to_utf8(&source);
    scanner state = {tokens_of(tl_text_span(&source), &C_SYNTAX), &found,
                     g_str_has_suffix(path, ".c")};
    for (source_token token; (token = next_token(&state)).kind;)
        (token.kind == TOKEN_NAME ? read_name : read_sign)(&state, token);
    return found;
}

void linkage_free(linkage *self) {
    g_clear_pointer(&self->offered, g_hash_table_unref);
    g_clear_pointer(&self->defined, g_hash_table_unref);
    g_clear_pointer(&self->declared, g_hash_table_unref);
    list_free(&self->includes);
}
