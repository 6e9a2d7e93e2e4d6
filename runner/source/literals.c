#include "runner/source/literals.h"

#include "base/random.h"
#include "runner/source/tokens.h"
#include "system/memo.h"

#include <string.h>

enum { LONGEST_LITERAL = 18 };

// Comments are read like code: what is found is only tried in cases, so a wrong guess costs little.
static const source_syntax ANY_LANGUAGE = {{{"\"", "\""}, {"'", "'"}}};

static tl_span literal_in(source_token token) {
    tl_span digits = {token.text.data, 0};
    while (digits.length < token.text.length && g_ascii_isdigit(digits.data[digits.length]))
        digits.length++;
    return token.kind == TOKEN_QUOTED ? token.inside : digits;
}

void source_literals(tl_span source, string_list *literals) {
    g_auto(memo) seen = {0};
    token_reader reader = tokens_of(source, &ANY_LANGUAGE);
    for (source_token token; (token = token_next(&reader)).kind;) {
        tl_span literal = literal_in(token);
        bool is_plain = literal.length > 0 && literal.length <= LONGEST_LITERAL;
        for (size_t i = 0; is_plain && i < literal.length; i++)
            is_plain = g_ascii_isgraph(literal.data[i]) && !strchr("%\\_", literal.data[i]);
        if (is_plain && memo_add(&seen, signature_of(literal)))
            list_adopt(literals, g_strndup(literal.data, literal.length));
    }
}
