// The case in hand, which a context keeps both as text and parsed.
#include "problem/builtin/parts.h"

bool builtin_is_narrowed(const case_plan *plan) {
    return plan->family || plan->size.rows || plan->has_answer;
}

builtin_context *builtin_take_case(problem_context *context, const test_case *item) {
    builtin_context *own = context->own;
    if (!tl_span_equal(tl_text_span(&own->text), tl_text_span(&item->input))) {
        text_set(&own->text, tl_text_span(&item->input));
        tl_case_parse(own->problem, tl_text_span(&own->text), "", own->input, &(tl_error){0});
        own->solved = false;
    }
    if (!own->solved)
        tl_solve(&own->fastest, own->input, &own->answer);
    own->solved = true;
    return own;
}

void builtin_give_case(builtin_context *own, const void *input, const char *name, test_case *out) {
    test_case_clear(out);
    tl_text_add(&out->name, name);
    own->problem->write(input, &out->input);
    out->large = case_is_large(own->problem, input);
    tl_case_copy(own->problem, own->input, input);
    text_set(&own->text, tl_text_span(&out->input));
    own->solved = false;
}
