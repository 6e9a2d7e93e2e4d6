#include "solver/statement.h"

#include "base/translation.h"

#include <string.h>

void tl_statement_write(const tl_problem *problem, tl_text *out) {
    tl_text paragraph = {0};
    for (const char *rest = problem->statement; *rest;) {
        size_t length = strcspn(rest, "\n"), breaks = strspn(rest + length, "\n");
        tl_text_truncate(&paragraph, 0);
        tl_text_append(&paragraph, rest, length);
        tl_text_add(out, _(tl_text_string(&paragraph)));
        tl_text_repeat(out, '\n', breaks);
        rest += length + breaks;
    }
    tl_text_free(&paragraph);
}
