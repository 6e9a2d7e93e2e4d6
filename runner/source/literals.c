// Comments are read like code: what is found is only tried in cases, so a wrong guess costs little.
#include "runner/source/literals.h"

#include "base/random.h"
#include "system/memo.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LITERAL = 18 };

static void add_literal(tl_span literal, memo *seen, string_list *literals) {
    bool is_plain = literal.length > 0 && literal.length <= LONGEST_LITERAL;
    for (size_t i = 0; is_plain && i < literal.length; i++)
        is_plain = isgraph((unsigned char)literal.data[i]) && !strchr("%\\_", literal.data[i]);
    if (is_plain && memo_add(seen, signature_of(literal)))
        list_adopt(literals, string_format("%.*s", (int)literal.length, literal.data));
}

static size_t length_of_run(tl_span text, bool only_digits) {
    size_t length = 0;
    for (; length < text.length; length++) {
        unsigned char next = (unsigned char)text.data[length];
        if (only_digits ? !isdigit(next) : !isalnum(next) && next != '_')
            break;
    }
    return length;
}

static void scan_line(tl_span rest, memo *seen, string_list *literals) {
    while (rest.length) {
        bool is_quote = *rest.data == '"' || *rest.data == '\'';
        const char *end = is_quote ? memchr(rest.data + 1, *rest.data, rest.length - 1) : NULL;
        size_t length = end ? (size_t)(end - rest.data) + 1 : length_of_run(rest, false);
        if (end)
            add_literal((tl_span){rest.data + 1, length - 2}, seen, literals);
        else
            add_literal((tl_span){rest.data, length_of_run(rest, true)}, seen, literals);
        span_advance(&rest, length ? length : 1);
    }
}

void source_literals(tl_span source, string_list *literals) {
    g_auto(memo) seen = {0};
    while (source.length)
        scan_line(tl_span_line(&source), &seen, literals);
}
