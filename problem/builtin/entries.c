// The corpus entries of a built-in problem. An entry is the case itself.
#include "problem/builtin/parts.h"

bool builtin_write_entry(problem_context *context, const test_case *item, tl_text *entry) {
    (void)context;
    text_set(entry, tl_text_span(&item->input));
    return true;
}

static bool parse(builtin_context *own, tl_span entry) {
    tl_text_truncate(&own->text, 0); // The case in hand is about to be overwritten.
    return tl_case_parse(own->problem, entry, "", own->input, &(tl_error){0});
}

work_outcome builtin_read_entry(problem_context *context, tl_span entry, test_case *out) {
    builtin_context *own = context->own;
    if (!parse(own, entry))
        return WORK_REJECTED;
    builtin_give_case(own, own->input, "corpus", out);
    return WORK_DONE;
}

work_outcome builtin_mutate_entry(problem_context *context, const entry_mutation *how,
                                  tl_text *entry, test_case *out) {
    builtin_context *own = context->own;
    if (!parse(own, how->parent))
        return WORK_REJECTED;
    dice random = {how->seed};
    for (int changes = roll_between(&random, 1, 3); changes > 0; changes--)
        own->builtin->lab->mutate(own->input, &random);
    builtin_give_case(own, own->input, "mutated", out);
    builtin_write_entry(context, out, entry);
    return WORK_DONE;
}
