// A built-in problem's faults: their list, in the language of the run, and what they do on cases.
#include "problem/builtin/parts.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/ways.h"
#include "problem/compare/compare.h"
#include <string.h>

static void link_twin(problem_fault *faults, size_t place, const char *twin) {
    for (size_t earlier = 0; earlier < place; earlier++) {
        if (strcmp(faults[earlier].name, twin) == 0) {
            faults[earlier].twin = &faults[place];
            faults[place].twin = &faults[earlier];
        }
    }
}

void builtin_list_faults(problem_model *problem) {
    builtin_state *shared = problem->own;
    size_t all_ways = 0;
    problem->fault_count = shared->faults.count;
    problem->faults = tl_allocate(problem->fault_count, sizeof *problem->faults);
    for (size_t i = 0; i < problem->fault_count; i++)
        all_ways += (size_t)greater(((const known_fault *)shared->faults.solvers[i])->ways, 1);
    const char **words = shared->way_words = tl_allocate(all_ways, sizeof *words);
    for (size_t i = 0; i < problem->fault_count; i++) {
        const known_fault *fault = (const known_fault *)shared->faults.solvers[i];
        problem->faults[i] = (problem_fault){.name = fault->solver.name,
                                             .summary = _(fault->solver.summary),
                                             .advice = _(fault->advice),
                                             .is_distinctive = fault->is_distinctive,
                                             .ways = greater(fault->ways, 1),
                                             .way_words = words,
                                             .rewrite = fault->rewrite};
        // Equal words share one address, by which a diagnosis compares them.
        for (int way = 0; way < problem->faults[i].ways; way++) {
            g_autofree char *phrase = way_describe(fault, way);
            *words++ = g_intern_string(phrase);
        }
        if (fault->twin)
            link_twin(problem->faults, i, fault->twin);
    }
}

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
    for (int way = 0; way < ROUTE_REPAIR_WAYS; way++) {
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
        if (repaired.length == (size_t)moves &&
            own->builtin->lab->replay_mistakenly(mistakes, own->input, tl_text_span(&repaired)))
            return true;
    }
    return false;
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
    if (tokens_agree(printed, output))
        return true;
    if (!own->problem->replay || got.values[0] <= 0 ||
        !tl_span_equal(tl_span_word(&printed), tl_span_word(&output)))
        return false;
    tl_span route = tl_span_word(&output);
    return !tl_span_word(&output).length &&
           route_wins(own, combination, &mistakes, got.values[0], route);
}
