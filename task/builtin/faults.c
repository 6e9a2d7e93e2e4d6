// Asks the catalogue's faults about cases.
#include "task/builtin/parts.h"

#include "task/compare.h"

task_outcome builtin_try_fault(task_context *context, size_t fault, const task_case *item) {
    const builtin_context *own = builtin_take_case(context, item);
    const tl_call *call = &own->fault_calls[fault];
    if (tl_solver_declines(call->solver, own->input))
        return TASK_SKIPPED;
    tl_answer got;
    tl_solve(call, own->input, &got);
    return tl_answer_agrees(own->problem, own->input, &own->answer, &got) ? TASK_DONE
                                                                          : TASK_REJECTED;
}

// Which of several routes a program picks is its own affair. So where a fault garbles a route, it
// says how to undo that, and the program's route is judged after the repair.
static bool repaired_route_wins(const builtin_context *own, const known_fault *fault,
                                tl_span output) {
    tl_span count = tl_span_word(&output), route = tl_span_word(&output);
    bool wins = false;
    for (int way = 0; way < ROUTE_REPAIR_WAYS && !wins; way++) {
        tl_text text = {0};
        tl_text_format(&text, "%.*s ", (int)count.length, count.data);
        fault->repair_route(route, way, &text);
        wins = tl_output_agrees(own->problem, own->input, &own->answer, tl_text_span(&text), NULL);
        tl_text_free(&text);
    }
    return wins;
}

static bool prints_the_same(const builtin_context *own, const tl_answer *got, tl_span output) {
    tl_text text = {0};
    tl_answer_write(own->problem, got, &text);
    tl_span printed = tl_text_span(&text);
    bool count_is_wrong = got->route[0] && got->values[0] != own->answer.values[0];
    bool same = count_is_wrong ? tl_span_equal(tl_span_word(&printed), tl_span_word(&output))
                               : tokens_agree(printed, output, 0, NULL);
    tl_text_free(&text);
    return same;
}

bool builtin_fault_explains(task_context *context, size_t fault, const task_case *item,
                            verdict ending, tl_span output) {
    const builtin_context *own = builtin_take_case(context, item);
    const tl_call *call = &own->fault_calls[fault];
    const known_fault *entry = (const known_fault *)call->solver;
    if (tl_solver_declines(call->solver, own->input))
        return false;
    tl_answer got;
    tl_solve(call, own->input, &got);
    if (got.count == 0)
        return ending == (entry->hangs ? TIME_LIMIT : RUNTIME_ERROR);
    if (ending != WRONG_ANSWER)
        return false;
    if (entry->repair_route)
        return repaired_route_wins(own, entry, output);
    return !tl_answer_agrees(own->problem, own->input, &own->answer, &got) &&
           prints_the_same(own, &got, output);
}
