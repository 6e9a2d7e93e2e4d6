// Asks the catalogue's faults about cases.
#include "problem/builtin/parts.h"

#include "problem/compare/compare.h"

work_outcome builtin_try_fault(problem_context *context, size_t fault, const test_case *item) {
    const builtin_context *own = builtin_take_case(context, item);
    const tl_call *call = &own->fault_calls[fault];
    if (tl_solver_declines(call->solver, own->input))
        return WORK_SKIPPED;
    tl_answer got;
    tl_solve(call, own->input, &got);
    return tl_answer_agrees(own->problem, own->input, &own->answer, &got) ? WORK_DONE
                                                                          : WORK_REJECTED;
}

static const known_fault *fault_at(const builtin_context *own, fault_choice choice) {
    return (const known_fault *)own->shared->faults.solvers[choice.fault];
}

mistake_set builtin_mistakes(const builtin_context *own, const fault_combination *combination) {
    mistake_set mistakes = {0};
    for (size_t i = 0; i < combination->count; i++)
        mistake_add(&mistakes, fault_at(own, combination->choices[i])->solver.variant,
                    combination->choices[i].way);
    return mistakes;
}

static mistake_set solve_with(const builtin_context *own, const fault_combination *combination,
                              tl_answer *got) {
    mistake_set mistakes = builtin_mistakes(own, combination);
    // All the faults of a problem need the same scratch memory.
    own->builtin->lab->solve_mistakenly(own->fault_calls, &mistakes, own->input, got);
    return mistakes;
}

bool builtin_combination_errs(problem_context *context, const fault_combination *combination,
                              const test_case *item) {
    const builtin_context *own = builtin_take_case(context, item);
    tl_answer got;
    solve_with(own, combination, &got);
    return !tl_answer_agrees(own->problem, own->input, &own->answer, &got);
}

// Which of several routes a program picks is its own affair, so its route is replayed under the
// mistakes. Where a fault garbles a route, it says how to undo that first.
static bool route_wins(const builtin_context *own, const fault_combination *combination,
                       const mistake_set *mistakes, int moves, tl_span route) {
    bool wins = false;
    for (int way = 0; way < ROUTE_REPAIR_WAYS && !wins; way++) {
        g_auto(tl_text) repaired = {0};
        text_set(&repaired, route);
        for (size_t i = 0; i < combination->count; i++) {
            const known_fault *fault = fault_at(own, combination->choices[i]);
            g_auto(tl_text) next = {0};
            if (fault->repair_route) {
                fault->repair_route(tl_text_span(&repaired), way, &next);
                text_set(&repaired, tl_text_span(&next));
            }
        }
        wins = repaired.length == (size_t)moves &&
               own->builtin->lab->replay_mistakenly(mistakes, own->input, tl_text_span(&repaired));
    }
    return wins;
}

static bool combination_hangs(const builtin_context *own, const fault_combination *combination) {
    for (size_t i = 0; i < combination->count; i++)
        if (fault_at(own, combination->choices[i])->hangs)
            return true;
    return false;
}

bool builtin_combination_explains(problem_context *context, const fault_combination *combination,
                                  const test_case *item, verdict ending, tl_span output) {
    const builtin_context *own = builtin_take_case(context, item);
    tl_answer got;
    mistake_set mistakes = solve_with(own, combination, &got);
    if (got.count == 0)
        return ending == (combination_hangs(own, combination) ? TIME_LIMIT : RUNTIME_ERROR);
    if (ending != WRONG_ANSWER)
        return false;
    g_auto(tl_text) text = {0};
    tl_answer_write(own->problem, &got, &text);
    tl_span printed = tl_text_span(&text);
    bool same = tokens_agree(printed, output);
    if (!same && own->problem->replay && got.values[0] > 0 &&
        tl_span_equal(tl_span_word(&printed), tl_span_word(&output))) {
        tl_span route = tl_span_word(&output);
        same = !tl_span_word(&output).length &&
               route_wins(own, combination, &mistakes, got.values[0], route);
    }
    return same;
}
