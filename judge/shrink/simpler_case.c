// Shrinking is a chain of questions, each chosen by the answers so far, and nearly every answer is
// no. So one thread, the leader, shrinks just as it would alone, while helpers run the same
// shrinker from the leader's best case. A helper takes a candidate that somebody else is trying for
// a no, and so gets ahead; the leader then finds its answers waiting.
#include "judge/shrink/shrink.h"

#include "base/random.h"
#include "base/translation.h"
#include "system/clock.h"
#include "system/memo.h"
#include "system/pool.h"
#include "system/saved_result.h"

// A helper has runtimes to start, which shrinking that is over sooner would only wait for.
static const double SECONDS_ALONE = 0.3;
static const double CANDIDATES_A_SECOND = 1500, SHARE_OF_A_NEAR_MISS = 0.3;
static const double GUARD_FACTOR = 3; // The clock ends the work after so many nominal times.

// In the memo, beside the problem's outcomes.
enum { UNTRIED = -1, BEING_TRIED = -2 };

typedef struct {
    simpler_case_job *job;
    program_tester *tester; // The leader's, as are the next three.
    test_case *item;
    work_outcome outcome;
    double start;
    worker_pool pool; // It ends with the leader.

    // The rest is under the pool's lock.
    memo answers;
    test_case best;
    uint64_t best_signature;
    int steps; // That the leader has taken.
    bool wants_help, leader_waits;
} shrinking;

typedef struct {
    shrinking *shared;
    pool_worker *worker;
    program_tester tester;
    memo path; // The cases that it has started from or adopted.
} helper;

static uint64_t signature_of_case(const test_case *item) {
    return signature_of(tl_text_span(&item->input));
}

static bool is_excess(verdict ending) {
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT;
}

bool fails_as_wanted(const simpler_case_job *job, const trial *result) {
    return result->outcome == TRIAL_FAILED &&
           (result->verdict == job->wanted ||
            (is_excess(job->wanted) && is_excess(result->verdict) && !result->was_cut_off));
}

bool answer_simpler_case(program_tester *tester, const simpler_case_job *job, test_case *item) {
    work_outcome outcome = problem_answer(&tester->context, item, ANSWER_QUICKLY);
    return outcome == WORK_DONE ||
           (outcome == WORK_SKIPPED && job->needs_no_answers &&
            (tester->context.was_too_slow || !problem_can_answer(tester->context.problem)));
}

static work_outcome try_candidate(program_tester *tester, simpler_case_job *job,
                                  trial_manner manner, test_case *candidate) {
    const case_source *source = tester->context.problem->source;
    work_outcome outcome = WORK_REJECTED;
    if (job->allows && !job->allows(job->filter, candidate))
        return WORK_SKIPPED;
    if (source->admit && source->admit(&tester->context, candidate) == WORK_REJECTED)
        return WORK_SKIPPED;
    if (tester->context.error.kind != TL_NO_ERROR)
        return WORK_BROKEN;
    if (job->needs_no_answers ||
        problem_answer(&tester->context, candidate, ANSWER_QUICKLY) == WORK_DONE) {
        g_auto(trial) result = trial_run(tester, candidate, manner);
        if (result.run.was_abandoned)
            outcome = WORK_BROKEN;
        else if (fails_as_wanted(job, &result))
            outcome = WORK_DONE;
        if (result.outcome == TRIAL_PASSED &&
            result.run.report.cpu_seconds > SHARE_OF_A_NEAR_MISS * manner.cut_off)
            job->saw_near_miss = true;
    }
    return tester_forgive_problem(tester) ? outcome : WORK_BROKEN;
}

// Called with the lock, which is released meanwhile.
static work_outcome try_and_tell(shrinking *state, program_tester *tester, trial_manner manner,
                                 test_case *candidate, uint64_t signature) {
    memo_set(&state->answers, signature, BEING_TRIED);
    pool_unlock(&state->pool);
    work_outcome outcome = try_candidate(tester, state->job, manner, candidate);
    pool_lock(&state->pool);
    memo_set(&state->answers, signature, outcome == WORK_BROKEN ? UNTRIED : (int64_t)outcome);
    pool_wake(&state->pool);
    return outcome;
}

static int64_t answer_for(const shrinking *state, uint64_t signature) {
    int64_t known = UNTRIED;
    memo_find(&state->answers, signature, &known);
    return known;
}

// Tries ever larger cases of the same kind, and takes the first that fails.
static work_outcome start_small(problem_context *context, test_case *item,
                                const simplify_job *job) {
    g_auto(test_case) grown = {0};
    work_outcome fails = WORK_REJECTED;
    for (size_t size = 0; fails != WORK_DONE && fails != WORK_BROKEN; size++) {
        work_outcome made = context->problem->source->grow(context, item, size, &grown);
        if (made == WORK_REJECTED || made == WORK_BROKEN)
            break;
        if (made == WORK_DONE && grown.input.length < item->input.length)
            fails = job->still_fails(job->context, &grown);
    }
    if (fails == WORK_DONE)
        test_case_copy(item, &grown);
    return fails;
}

static work_outcome run_shrinker(const shrinking *state, program_tester *tester, bool is_original,
                                 simplify_job job, test_case *item) {
    const case_source *source = tester->context.problem->source;
    tester->context.deadline = state->pool.deadline;
    job.candidates = (uint64_t)(CANDIDATES_A_SECOND * state->job->nominal_seconds);
    if (is_original && state->job->starts_small && source->grow &&
        (start_small(&tester->context, item, &job) == WORK_BROKEN ||
         !tester_forgive_problem(tester)))
        return WORK_BROKEN;
    return source->shrink(&tester->context, item, &job);
}

static bool is_outdated(const helper *self) {
    return self->shared->pool.end == 0 ||
           !memo_find(&self->path, self->shared->best_signature, &(int64_t){0});
}

static work_outcome ask_as_helper(void *context, test_case *candidate) {
    helper *self = context;
    shrinking *state = self->shared;
    uint64_t signature = signature_of_case(candidate);
    trial_manner manner = state->job->manner;
    manner.give_up_at = &self->worker->give_up_at;
    pool_lock(&state->pool);
    // There is one thread more than jobs. It works only while the leader waits.
    while (self->worker->number == 1 && !state->leader_waits && !is_outdated(self))
        pool_wait(&state->pool);
    int64_t known = is_outdated(self) ? WORK_BROKEN : answer_for(state, signature);
    if (known == UNTRIED)
        known = try_and_tell(state, &self->tester, manner, candidate, signature);
    pool_unlock(&state->pool);
    if (known == WORK_DONE)
        memo_add(&self->path, signature);
    return known == BEING_TRIED ? WORK_REJECTED : (work_outcome)known;
}

static void help(shrinking *state, pool_worker *worker) {
    helper self = {state, worker,
                   tester_open(state->tester->context.problem, state->tester->tested)};
    g_auto(test_case) item = {0};
    pool_lock(&state->pool);
    while (state->pool.end > 0 && self.tester.context.error.kind == TL_NO_ERROR) {
        if (!state->wants_help || !is_outdated(&self)) {
            pool_wait(&state->pool);
            continue;
        }
        bool is_original = state->steps == 0;
        test_case_copy(&item, &state->best);
        memo_free(&self.path);
        memo_add(&self.path, state->best_signature);
        pool_unlock(&state->pool);
        run_shrinker(state, &self.tester, is_original, (simplify_job){ask_as_helper, &self}, &item);
        pool_lock(&state->pool);
    }
    pool_unlock(&state->pool);
    memo_free(&self.path);
    tester_close(&self.tester, &(tl_error){0}); // What matters of it, the leader meets itself.
}

static void adopt(shrinking *state, const test_case *item) {
    test_case_copy(&state->best, item);
    state->best_signature = signature_of_case(item);
    if (!state->job->announce)
        return;
    g_autofree char *stage =
        string_format(_("%s; shrinking: %zu bytes"),
                      verdict_in_words(verdict_name(state->job->wanted)), item->input.length);
    state->job->announce(stage);
}

static work_outcome ask_as_leader(void *context, test_case *candidate) {
    shrinking *state = context;
    if (state->steps * state->job->seconds_of_a_time_out >= state->job->nominal_seconds ||
        pool_is_called_off(&state->pool))
        return WORK_BROKEN;
    uint64_t signature = signature_of_case(candidate);
    pool_lock(&state->pool);
    state->wants_help = clock_seconds() > state->start + SECONDS_ALONE;
    int64_t known = answer_for(state, signature);
    state->leader_waits = known == BEING_TRIED;
    pool_wake(&state->pool);
    while ((known = answer_for(state, signature)) == BEING_TRIED)
        pool_wait(&state->pool);
    state->leader_waits = false;
    if (known == UNTRIED)
        known = try_and_tell(state, state->tester, state->job->manner, candidate, signature);
    if (known == WORK_DONE) {
        state->steps++;
        adopt(state, candidate);
    }
    pool_unlock(&state->pool);
    return (work_outcome)known;
}

static void work(pool_worker *worker, void *shared) {
    shrinking *state = shared;
    if (worker->number > 0) {
        help(state, worker);
        return;
    }
    state->outcome =
        run_shrinker(state, state->tester, true, (simplify_job){ask_as_leader, state}, state->item);
    state->job->ran_out_of_time |= clock_seconds() >= state->pool.deadline;
    pool_end_at(&state->pool, 0);
    pool_wake(&state->pool);
}

work_outcome find_simpler_case(program_tester *tester, simpler_case_job *job, test_case *item) {
    if (!tester->context.problem->source->shrink)
        return WORK_DONE;
    search_budget budget = {UINT64_MAX, GUARD_FACTOR * job->nominal_seconds,
                            job->jobs > 1 ? job->jobs + 1 : 1};
    shrinking state = {job, tester, item, .start = clock_seconds(), .pool.budget = budget};
    adopt(&state, item);
    pool_run(&state.pool, work, &state, NULL);
    tester->context.deadline = 0;
    memo_free(&state.answers);
    test_case_free(&state.best);
    if (!tester_forgive_problem(tester))
        return WORK_BROKEN;
    return state.outcome == WORK_BROKEN ? WORK_DONE : state.outcome;
}
