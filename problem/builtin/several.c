// Tells apart the cases of a file that holds them back to back.
#include "problem/builtin/parts.h"

work_outcome builtin_separate(problem_context *context, const test_case *whole, test_cases *parts) {
    builtin_context *own = context->own;
    tl_error flaw = {0};
    tl_scanner *scanner =
        tl_scanner_of_memory(tl_text_span(&whole->input), tl_text_string(&whole->name), &flaw);
    g_autofree void *input = tl_case_new(own->problem);
    g_auto(test_case) part = {0};
    while (tl_scan_more(scanner) && own->problem->read(scanner, input)) {
        builtin_give_case(own, input, "", &part);
        test_cases_add(parts, &part);
    }
    tl_scanner_close(scanner);
    tl_text_add(&context->why, flaw.message);
    if (parts->count < 2) // Text after one case is best told of as that.
        return WORK_SKIPPED;
    return flaw.kind == TL_NO_ERROR ? WORK_DONE : WORK_REJECTED;
}
