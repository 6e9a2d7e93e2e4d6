// Holding and parsing single cases of any problem.
#include "tiltlab/problem.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"

#include <string.h>

void *tl_case_new(const tl_problem *problem) {
    return tl_allocate(1, problem->case_capacity);
}

void tl_case_copy(const tl_problem *problem, void *to, const void *from) {
    memmove(to, from, problem->case_size(from));
}

void *tl_case_clone(const tl_problem *problem, const void *input) {
    void *clone = tl_allocate(1, problem->case_size(input));
    tl_case_copy(problem, clone, input);
    return clone;
}

bool tl_case_parse(const tl_problem *problem, tl_span text, const char *name, void *input,
                   tl_error *error) {
    tl_scanner *scanner = tl_scanner_of_memory(text, name, error);
    if (problem->read(scanner, input) && tl_scan_more(scanner) && tl_scan_line(scanner, "more"))
        tl_scan_unexpected(scanner, tl_scan_rest(scanner).data,
                           _("the input should end here, after one case"));
    tl_scanner_close(scanner);
    return error->kind == TL_NO_ERROR;
}

static void report_difference(tl_span text, tl_span exact, const char *name, tl_error *error) {
    size_t same = 0, line = 1, line_start = 0;
    for (; same < text.length && same < exact.length && text.data[same] == exact.data[same]; same++)
        if (text.data[same] == '\n') {
            line++;
            line_start = same + 1;
        }
    tl_text found = {0}, wanted = {0};
    if (same < 2 && memchr(text.data, 0, text.length))
        tl_text_add(&found, "UTF-16");
    else
        tl_character_describe((tl_span){text.data + same, text.length - same}, &found);
    tl_character_describe((tl_span){exact.data + same, exact.length - same}, &wanted);
    tl_error_set(error, TL_BAD_INPUT, "%s:%zu:%zu: found %s; the exact form has %s", name, line,
                 same - line_start + 1, tl_text_string(&found), tl_text_string(&wanted));
    tl_text_free(&found);
    tl_text_free(&wanted);
}

bool tl_case_parse_strictly(const tl_problem *problem, tl_span text, const char *name, void *input,
                            tl_error *error) {
    if (!tl_case_parse(problem, text, name, input, error))
        return false;
    tl_text exact = {0};
    problem->write(input, &exact);
    if (!tl_span_equal(text, tl_text_span(&exact)))
        report_difference(text, tl_text_span(&exact), name, error);
    tl_text_free(&exact);
    return error->kind == TL_NO_ERROR;
}
