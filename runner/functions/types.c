#include "runner/functions/types.h"

#include "base/memory.h"

#include <string.h>

// Not translated below: code.

enum { DEEPEST_ALIAS = 8, MOST_TYPE_TOKENS = 1000 };

static const struct {
    const char *names;
    value_kind kind;
    int bytes;
    bool is_unsigned;
} SCALARS[] = {
    {"int signed int32_t Integer Int", VALUE_WHOLE, 4},
    {"long int64_t Long", VALUE_WHOLE, 8},
    {"short int16_t Short", VALUE_WHOLE, 2},
    {"byte int8_t Byte", VALUE_WHOLE, 1},
    {"unsigned uint32_t", VALUE_WHOLE, 4, true},
    {"size_t uint64_t", VALUE_WHOLE, 8, true},
    {"double Double", VALUE_REAL, 8},
    {"float Float", VALUE_REAL, 4},
    {"bool _Bool boolean Boolean", VALUE_BOOLEAN, 1},
    {"char Character Char", VALUE_CHARACTER, 1},
    {"string String str", VALUE_STRING},
};
static const char LISTS[] = "vector deque list List ArrayList MutableList Sequence";
static const char WITHOUT_MEANING[] =
    "const constexpr static inline extern virtual final public protected internal std java util "
    "lang typing Optional readonly auto number nodiscard";
// An annotation that tiltlab does not know says nothing, unless it is one of these.
static const char NEVER_JSON[] = "ListNode TreeNode Node _Node NestedInteger dict Dict Map void";

typedef struct {
    const source_outline *outline;
    tl_span name;
    value_type type;
    int nesting, tokens;
    bool is_vague;
} type_reading;

static void add_level(type_reading *state, int place, list_level level) {
    value_type *type = &state->type;
    if (type->depth == DEEPEST_TYPE) {
        type->kind = VALUE_UNSUPPORTED;
        return;
    }
    place = CLAMP(place, 0, type->depth);
    memmove(type->levels + place + 1, type->levels + place, (size_t)(type->depth++ - place));
    type->levels[place] = (unsigned char)level;
}

// Words add up, as in `unsigned long long int`.
static bool read_scalar(value_type *type, tl_span word) {
    for (size_t i = 0; i < COUNT_OF(SCALARS); i++) {
        if (!words_hold(SCALARS[i].names, word))
            continue;
        bool says_less = type->kind && words_hold("int signed unsigned", word);
        bool is_long_double = type->bytes == 8 && SCALARS[i].kind == VALUE_REAL;
        type->is_unsigned |= SCALARS[i].is_unsigned;
        if (!says_less && type->kind != VALUE_UNSUPPORTED) {
            type->kind = SCALARS[i].kind;
            type->bytes = is_long_double ? (int)sizeof(long double) : SCALARS[i].bytes;
        }
        return true;
    }
    return false;
}

static void read_name(type_reading *state, source_token token) {
    tl_span word = token.text, stem = {word.data, word.length - MIN(word.length, strlen("Array"))};
    if (token_is_among(token, LISTS) || token_is(token, "Array")) {
        add_level(state, state->type.depth, token_is(token, "Array") ? LEVEL_ARRAY : LEVEL_LIST);
    } else if (memcmp(word.data + stem.length, "Array", word.length - stem.length) == 0 &&
               read_scalar(&state->type, stem)) {
        add_level(state, state->type.depth, LEVEL_PRIMITIVE_ARRAY);
    } else if (!read_scalar(&state->type, word) && !token_is_among(token, WITHOUT_MEANING)) {
        state->is_vague = true;
        if (state->type.is_binding || token_is_among(token, NEVER_JSON))
            state->type.kind = VALUE_UNSUPPORTED;
    }
}

static const type_alias *alias_of(const source_outline *outline, tl_span name) {
    for (size_t i = outline->aliases->len; i--;)
        if (tl_span_equal(g_array_index(outline->aliases, type_alias, i).name, name))
            return &g_array_index(outline->aliases, type_alias, i);
    return NULL;
}

static int angles_opened_by(source_token token) {
    return token_is(token, "<") - token_is(token, ">") - 2 * token_is(token, ">>");
}

static void read_sign(type_reading *state, source_token token, token_reader *reader) {
    if (token_is_among(token, "* **") || (token_is(token, "[") && token_take(reader, "]"))) {
        bool is_c = state->outline->syntax == &C_SYNTAX;
        for (size_t i = 0; i < token.text.length; i++)
            add_level(state, state->nesting, is_c ? LEVEL_POINTER : LEVEL_ARRAY);
    } else if (token.kind == TOKEN_NUMBER && state->type.is_binding) { // As in `int board[][5]`.
        state->type.kind = VALUE_UNSUPPORTED;
    } else {
        state->nesting += angles_opened_by(token);
        state->is_vague |= token_is_among(token, ", |") || token.kind == TOKEN_QUOTED;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_ALIAS.
static void read_tokens(type_reading *state, tl_span text, int aliases_followed) {
    token_reader reader = tokens_of(text, state->outline->syntax);
    for (source_token token;
         state->type.kind != VALUE_UNSUPPORTED && (token = token_next(&reader)).kind;) {
        const type_alias *alias = alias_of(state->outline, token.text);
        if (token.text.data == state->name.data)
            continue;
        if (++state->tokens > MOST_TYPE_TOKENS) {
            state->type.kind = VALUE_UNSUPPORTED;
        } else if (token_is_among(token, "@ __attribute__")) {
            if (token_is(token, "@"))
                token_next(&reader);
            if (token_take(&reader, "("))
                tokens_take_bracketed(&reader);
        } else if (alias && aliases_followed < DEEPEST_ALIAS) {
            read_tokens(state, alias->meaning, aliases_followed + 1);
        } else if (token.kind == TOKEN_NAME) {
            read_name(state, token);
        } else {
            read_sign(state, token, &reader);
        }
    }
}

static tl_span trimmed(tl_span text, const source_syntax *syntax) {
    token_reader reader = tokens_of(text, syntax);
    while (token_is_among(token_peek(reader), ": -> public static"))
        token_next(&reader);
    const char *start = token_peek(reader).text.data, *end = start;
    while (token_next(&reader).kind)
        end = reader.rest.data;
    return span_between(start, end);
}

value_type type_read(const source_outline *outline, tl_span text, tl_span name, bool is_binding) {
    text = text.length ? text : string_span("");
    type_reading state = {outline, name, {.is_binding = is_binding}};
    read_tokens(&state, text, 0);
    value_type type = state.type;
    if (state.is_vague && type.kind != VALUE_UNSUPPORTED)
        type.kind = VALUE_UNKNOWN;
    if (!is_binding)
        type.bytes = 0;
    else if (type.kind == VALUE_CHARACTER && outline->syntax != &C_SYNTAX)
        type.bytes = 2;
    if (type.kind == VALUE_CHARACTER && type.depth &&
        type.levels[type.depth - 1] == LEVEL_POINTER) {
        type.kind = VALUE_STRING;
        type.depth--;
    }
    type.spelled =
        trimmed(name.length ? span_between(text.data, name.data) : text, outline->syntax);
    return type;
}

// Takes one up to its comma, and returns it without its default value.
static tl_span take_parameter(token_reader *reader, bool *has_default) {
    const char *start = reader->rest.data, *end = start;
    int nesting = 0;
    *has_default = false;
    for (source_token token;
         (token = token_next(reader)).kind && (nesting > 0 || !token_is(token, ","));) {
        if (token_is_among(token, "( [ {"))
            tokens_take_bracketed(reader);
        *has_default |= token_is(token, "=");
        if (*has_default)
            continue;
        nesting += angles_opened_by(token);
        end = reader->rest.data;
    }
    return span_between(start, end);
}

static function_parameter read_parameter(const source_outline *outline, tl_span text,
                                         type_place place) {
    function_parameter parameter = {{text.data, 0}};
    token_reader reader = tokens_of(text, outline->syntax);
    bool is_constant = false;
    for (source_token token; (token = token_next(&reader)).kind;) {
        if (token_is(token, ":") && place != TYPE_BEFORE_NAME)
            break;
        if (token_is_among(token, "[ {"))
            tokens_take_bracketed(&reader);
        parameter.name = token.kind == TOKEN_NAME ? token.text : parameter.name;
        is_constant |= token_is(token, "const");
        parameter.needs_variable |= token_is(token, "&") && !is_constant;
    }
    parameter.type = place == TYPE_BEFORE_NAME
                         ? type_read(outline, text, parameter.name, true)
                         : type_read(outline, reader.rest, (tl_span){0}, place == TYPE_AFTER_NAME);
    if (parameter.type.is_binding && parameter.type.kind == VALUE_UNKNOWN)
        parameter.type.kind = VALUE_UNSUPPORTED;
    return parameter;
}

void parameters_read(const source_outline *outline, tl_span text, type_place place,
                     function_signature *signature) {
    token_reader reader = tokens_of(text, outline->syntax);
    while (token_peek(reader).kind && signature->count < MOST_PARAMETERS) {
        bool has_default;
        tl_span words = take_parameter(&reader, &has_default);
        source_token first = token_peek(tokens_of(words, outline->syntax));
        if (token_is_among(first, "* ** .")) { // It takes the rest.
            signature->most_values = MOST_PARAMETERS;
            return;
        }
        if (!first.kind || token_is(first, "/") ||
            (token_is(first, "void") && !span_holds(words, "*")))
            continue;
        signature->parameters[signature->count++] = read_parameter(outline, words, place);
        signature->most_values = signature->count;
        if (!has_default || place == TYPE_AFTER_NAME)
            signature->least_values = signature->count;
    }
}

const value_type *signature_unsupported(const function_signature *signature) {
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].type.kind == VALUE_UNSUPPORTED)
            return &signature->parameters[i].type;
    return signature->result.kind == VALUE_UNSUPPORTED ? &signature->result : NULL;
}

size_t signature_value_types(const function_signature *signature,
                             value_type types[MOST_PARAMETERS]) {
    size_t count = 0;
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].use == PASSES_VALUE)
            types[count++] = signature->parameters[i].type;
    return count;
}

bool signature_has_use(const function_signature *signature, parameter_use use) {
    for (size_t i = 0; i < signature->count; i++)
        if (signature->parameters[i].use == use)
            return true;
    return false;
}

bool signature_lacks_length(const function_signature *signature) {
    return signature->result.depth && signature->result.levels[0] == LEVEL_POINTER &&
           !signature_has_use(signature, GETS_LENGTH);
}
