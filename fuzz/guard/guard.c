#include "fuzz/guard/guard.h"

#include "fuzz/guard/process.h"
#include "system/cleanup.h"
#include "system/clock.h"

#include <string.h>

// Returns how many fit.
static size_t post_cases(const tl_call *call, exchange *shared, const void *const *inputs,
                         size_t count) {
    size_t used = 0, posted = 0;
    for (; posted < MIN(count, GUARD_BATCH) && used <= ROOM_FOR_CASES; posted++) {
        size_t size = call->problem->case_size(inputs[posted]);
        memcpy(shared->cases + used, inputs[posted], size);
        shared->offsets[posted] = used;
        used += (size + CASE_ALIGNMENT - 1) / CASE_ALIGNMENT * CASE_ALIGNMENT;
    }
    return shared->count = posted;
}

// Returns how many of them are answers at all.
static size_t take_answers(const tl_call *call, size_t count, tl_answer *answers) {
    solver_guard *guard = call->scratch;
    guarded_solver *solver = (guarded_solver *)call->solver;
    for (size_t i = 0; i < count; i++) {
        const tl_answer *given = &guard->shared->answers[i];
        int values = given->count;
        if (values != DECLINED && (values < 1 || values > TL_MOST_VALUES)) {
            guard->failure = (breakdown){GAVE_NO_ANSWER, .problem = call->problem};
            return i;
        }
        memcpy(&answers[i], given,
               offsetof(tl_answer, values) + (size_t)MAX(values, 0) * sizeof(int));
        answers[i].route[TL_ROUTE_CAPACITY - 1] = '\0';
        atomic_bool *mark = values == DECLINED ? &solver->has_declined : &solver->has_answered;
        if (!*mark)
            *mark = true;
    }
    return count;
}

// One order of up to `*count` cases. Returns how many were answered. After a breakdown, `*count` is
// the number of cases that the solver had in hand.
static size_t solve_some(const tl_call *call, child_order order, const void *const *inputs,
                         size_t *count, tl_answer *answers) {
    solver_guard *guard = call->scratch;
    exchange *shared = child_ensure(call);
    shared->order = order;
    shared->deadline = guard->deadline;
    size_t posted = post_cases(call, shared, inputs, *count);
    bool obeyed = child_obeys(call);
    size_t claimed = shared->done;
    size_t done = take_answers(call, MIN(claimed, posted - !obeyed), answers);
    *count = !obeyed && shared->is_in_batch ? posted : 1;
    guard->seconds += obeyed ? shared->seconds : 0;
    if (!obeyed || shared->has_leaked)
        child_stop(call);
    return done;
}

static bool is_late(const solver_guard *guard) {
    return guard->deadline > 0 && clock_seconds() > guard->deadline;
}

// Finds which case of a batch the solver broke down on. If none does it alone, the first is blamed,
// unless the batch may only have been too much work for one time limit.
static size_t solve_singly(const tl_call *call, const void *const *inputs, size_t count,
                           tl_answer *answers) {
    solver_guard *guard = call->scratch;
    breakdown together = guard->failure;
    double before = guard->seconds;
    guard->failure.kind = NO_BREAKDOWN;
    size_t done = 0;
    while (done < count && !guard->failure.kind &&
           !(done && together.kind == RAN_ON && is_late(guard)))
        done += solve_some(call, SOLVE_TOGETHER, inputs + done, &(size_t){1}, answers + done);
    double patience = guard->patience > 0 ? guard->patience : call->problem->seconds;
    if (done < count || (together.kind == RAN_ON && guard->seconds - before > patience / 4))
        return done;
    guard->failure = together;
    return 0;
}

static void solve_all(const tl_call *call, child_order order, const void *const *inputs,
                      size_t count, tl_answer *answers) {
    solver_guard *guard = call->scratch;
    breakdown earlier = guard->failure;
    guard->failure.kind = NO_BREAKDOWN;
    size_t done = 0;
    while (done < count && !guard->failure.kind && !(done && is_late(guard))) {
        size_t in_hand = count - done;
        done += solve_some(call, order, inputs + done, &in_hand, answers + done);
        if (in_hand > 1)
            done += solve_singly(call, inputs + done, in_hand, answers + done);
    }
    guard->reached = guard->failure.kind ? count : done;
    for (; done < count; done++) {
        answers[done].count = guard->failure.kind ? 0 : DECLINED;
        answers[done].route[0] = '\0';
        answers[done].values[0] = TL_NO_WAY;
    }
    if (guard->failure.kind)
        guard->breakdowns++;
    else
        guard->failure = earlier;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    solve_all(call, SOLVE_EACH, &input, 1, answer);
}

static void solve_many(const tl_call *call, const void *const *inputs, size_t count,
                       tl_answer *answers) {
    solve_all(call, SOLVE_TOGETHER, inputs, count, answers);
}

void guarded_solver_init(guarded_solver *solver) {
    solver->solver.solve = solve;
    solver->solver.solve_many = solve_many;
    solver->solver.scratch_size = sizeof(solver_guard);
    solver->solver.variant = GUARDED_VARIANT;
    solver->stop = child_stop;
}

bool guard_list(const solver_file *file, file_listing *listing, breakdown *failure) {
    guarded_solver whole = {.file = file};
    guarded_solver_init(&whole);
    solver_guard guard = {0};
    tl_call call = {file->problem, &whole.solver, &guard};
    child_ensure(&call)->order = LIST;
    bool obeyed = child_obeys(&call);
    *listing = guard.shared->listing;
    *failure = guard.failure;
    child_stop(&call);
    return obeyed;
}

bool guard_pair_fails(const tl_call *call, const paired_run *run, size_t *place) {
    exchange *shared = child_ensure(call);
    shared->order = RUN_PAIR;
    shared->pair = *run;
    size_t posted = post_cases(call, shared, run->inputs, run->count);
    memcpy(shared->answers, run->expected, posted * sizeof(tl_answer));
    bool fails = !child_obeys(call) || shared->differs;
    size_t claimed = shared->done;
    *place = claimed < posted ? claimed : 0;
    child_stop(call); // Its memory may be spoilt.
    return fails;
}
