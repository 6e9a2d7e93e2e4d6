// Tells apart the cases of a file that holds them back to back.
#include "task/builtin/parts.h"

#include "base/memory.h"

task_outcome builtin_separate(task_context *context, const task_case *whole, task_cases *parts) {
    builtin_context *own = context->own;
    tl_error flaw = {0};
    tl_scanner *scanner =
        tl_scanner_of_memory(tl_text_span(&whole->input), tl_text_string(&whole->name), &flaw);
    void *input = tl_case_new(own->problem);
    task_case part = {0};
    while (tl_scan_more(scanner) && own->problem->read(scanner, input)) {
        builtin_give_case(own, input, "", &part);
        task_cases_add(parts, &part);
    }
    task_case_free(&part);
    free(input);
    tl_scanner_close(scanner);
    tl_text_add(&context->why, flaw.message);
    if (parts->count < 2) // Text after one case is best told of as that.
        return TASK_SKIPPED;
    return flaw.kind == TL_NO_ERROR ? TASK_DONE : TASK_REJECTED;
}
