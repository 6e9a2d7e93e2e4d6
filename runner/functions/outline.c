#include "runner/functions/outline.h"

source_outline outline_start(tl_span source, const source_syntax *syntax) {
    return (source_outline){source, syntax, g_array_new(false, false, sizeof(definition)),
                            g_array_new(false, false, sizeof(type_alias))};
}

void outline_free(source_outline *self) {
    g_clear_pointer(&self->definitions, g_array_unref);
    g_clear_pointer(&self->aliases, g_array_unref);
}

bool outline_defines(const source_outline *self, tl_span name) {
    for (size_t i = 0; i < self->definitions->len; i++)
        if (tl_span_equal(outline_at(self, i)->name, name))
            return true;
    return false;
}

source_token token_peek(token_reader reader) {
    return token_next(&reader);
}

tl_span tokens_take_bracketed(token_reader *reader) {
    const char *start = reader->rest.data;
    for (size_t depth = 1;;) {
        source_token token = token_next(reader);
        if (token.kind == TOKEN_SIGN)
            depth = depth + token_is_among(token, "( [ {") - token_is_among(token, ") ] }");
        if (!depth || !token.kind)
            return span_between(start, token.text.data);
    }
}

bool tokens_mention(tl_span text, const source_syntax *syntax, const char *names) {
    token_reader reader = tokens_of(text, syntax);
    for (source_token token; (token = token_next(&reader)).kind;)
        if (token_is_among(token, names))
            return true;
    return false;
}

bool definition_returns(const definition *self, const source_syntax *syntax) {
    token_reader reader = tokens_of(self->body, syntax);
    for (source_token token; (token = token_next(&reader)).kind;) {
        // Not translated: code.
        if (!token_is_among(token, "return yield"))
            continue;
        source_token next = token_peek(reader);
        if (next.kind && !next.starts_line && !token_is_among(next, "; }"))
            return true;
    }
    return self->is_expression;
}
