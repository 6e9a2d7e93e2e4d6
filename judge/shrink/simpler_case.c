// Shrinking is a chain of questions, each chosen by the answers so far, and nearly every answer is
// no. So one thread, the leader, shrinks just as it would alone, while scouts run the same shrinker
// from the leader's best case. A scout takes a candidate that somebody else is trying for a no, and
// so gets ahead; the leader then finds its answers waiting.
#include "judge/shrink/simpler_case.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/translation.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/memo.h"
#include "system/workers.h"

#include <math.h>

// A scout has runtimes to start, which a descent that is over sooner would only wait for.
static const double SECONDS_ALONE = 0.1;
static const double SHARE_FOR_CLIMBING = 0.6, SHARE_OF_A_NEAR_MISS = 0.3;

// In the memo, beside the problem's outcomes.
enum { UNTRIED = -1, BEING_TRIED = -2 };

typedef struct {
    const simpler_case_job *job;
    program_tester *tester; // The leader's.
    double start;
    side_job *scouts;
    bool has_scouts;
    atomic_int scouts_begun;
    _Atomic double scouts_give_up_at;

    pthread_mutex_t lock; // For the rest.
    pthread_cond_t changed;
    memo answers;
    test_case best;
    uint64_t best_signature;
    bool has_improved, leader_waits, has_ended;
} descent;

typedef struct {
    descent *shared;
    program_tester tester;
    bool stands_in; // It works only while the leader waits, so that no core is idle or shared.
    memo path;      // The cases that it has started from or adopted.
} scout;

static uint64_t signature_of_case(const test_case *item) {
    return signature_of(tl_text_span(&item->input));
}

static bool is_excess(verdict ending) {
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT;
}

bool descent_accepts(const simpler_case_job *job, const trial *result) {
    return result->outcome == TRIAL_FAILED &&
           (result->verdict == job->wanted ||
            (is_excess(job->wanted) && is_excess(result->verdict) && !result->was_cut_off));
}

bool descent_answer(program_tester *tester, const simpler_case_job *job, test_case *item) {
    work_outcome outcome = problem_answer(&tester->context, item, ANSWER_QUICKLY);
    return outcome == WORK_DONE ||
           (outcome == WORK_SKIPPED && job->needs_no_answers && tester->context.was_too_slow);
}

static work_outcome try_candidate(program_tester *tester, const simpler_case_job *job,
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
        else if (descent_accepts(job, &result))
            outcome = WORK_DONE;
        if (job->saw_near_miss && result.outcome == TRIAL_PASSED &&
            result.run.report.cpu_seconds > SHARE_OF_A_NEAR_MISS * manner.cut_off)
            *job->saw_near_miss = true;
    }
    return tester_forgive_problem(tester) ? outcome : WORK_BROKEN;
}

// Called with the lock, which is released meanwhile.
static work_outcome try_and_tell(descent *state, program_tester *tester, trial_manner manner,
                                 test_case *candidate, uint64_t signature) {
    memo_set(&state->answers, signature, BEING_TRIED);
    pthread_mutex_unlock(&state->lock);
    work_outcome outcome = try_candidate(tester, state->job, manner, candidate);
    pthread_mutex_lock(&state->lock);
    memo_set(&state->answers, signature, outcome == WORK_BROKEN ? UNTRIED : (int64_t)outcome);
    pthread_cond_broadcast(&state->changed);
    return outcome;
}

static int64_t answer_for(const descent *state, uint64_t signature) {
    int64_t known = UNTRIED;
    memo_find(&state->answers, signature, &known);
    return known;
}

static work_outcome climb(problem_context *context, test_case *item, const simplify_job *job) {
    double deadline = clock_seconds() + SHARE_FOR_CLIMBING * job->seconds;
    g_auto(test_case) rung = {0};
    work_outcome fails = WORK_REJECTED;
    for (size_t number = 0;
         fails != WORK_DONE && fails != WORK_BROKEN && clock_seconds() < deadline && !interrupted();
         number++) {
        work_outcome made = context->problem->source->grow(context, item, number, &rung);
        if (made == WORK_REJECTED || made == WORK_BROKEN)
            break;
        if (made == WORK_DONE && rung.input.length < item->input.length)
            fails = job->still_fails(job->context, &rung);
    }
    if (fails == WORK_DONE)
        test_case_copy(item, &rung);
    return fails;
}

static work_outcome take_route(const descent *state, program_tester *tester, bool from_the_top,
                               simplify_job job, test_case *item) {
    const case_source *source = tester->context.problem->source;
    double deadline = state->start + state->job->seconds;
    job.seconds = deadline - clock_seconds();
    tester->context.deadline = deadline;
    if (from_the_top && state->job->climbs && source->grow &&
        (climb(&tester->context, item, &job) == WORK_BROKEN || !tester_forgive_problem(tester)))
        return WORK_BROKEN;
    job.seconds = deadline - clock_seconds();
    return source->shrink(&tester->context, item, &job);
}

static bool is_off_course(const scout *self) {
    int64_t unused = 0;
    return self->shared->has_ended ||
           !memo_find(&self->path, self->shared->best_signature, &unused);
}

static work_outcome ask_as_scout(void *context, test_case *candidate) {
    scout *self = context;
    descent *state = self->shared;
    uint64_t signature = signature_of_case(candidate);
    trial_manner manner = state->job->manner;
    manner.give_up_at = &state->scouts_give_up_at;
    pthread_mutex_lock(&state->lock);
    while (self->stands_in && !state->leader_waits && !is_off_course(self))
        pthread_cond_wait(&state->changed, &state->lock);
    int64_t known = is_off_course(self) ? WORK_BROKEN : answer_for(state, signature);
    if (known == UNTRIED)
        known = try_and_tell(state, &self->tester, manner, candidate, signature);
    pthread_mutex_unlock(&state->lock);
    if (known == WORK_DONE)
        memo_add(&self->path, signature);
    return known == BEING_TRIED ? WORK_REJECTED : (work_outcome)known;
}

static void go_scouting(void *shared) {
    descent *state = shared;
    scout self = {.shared = state, .stands_in = state->scouts_begun++ == 0};
    tester_open(&self.tester, state->tester->context.problem, state->tester->tested);
    g_auto(test_case) item = {0};
    pthread_mutex_lock(&state->lock);
    while (!state->has_ended && self.tester.context.error.kind == TL_NO_ERROR) {
        if (!is_off_course(&self)) {
            pthread_cond_wait(&state->changed, &state->lock);
            continue;
        }
        bool from_the_top = !state->has_improved;
        test_case_copy(&item, &state->best);
        memo_free(&self.path);
        memo_add(&self.path, state->best_signature);
        pthread_mutex_unlock(&state->lock);
        take_route(state, &self.tester, from_the_top, (simplify_job){ask_as_scout, &self}, &item);
        pthread_mutex_lock(&state->lock);
    }
    pthread_mutex_unlock(&state->lock);
    memo_free(&self.path);
    tester_close(&self.tester, &(tl_error){0}); // What matters of it, the leader meets itself.
}

static void send_scouts_if_due(descent *state) {
    if (state->has_scouts || state->job->jobs < 2 || clock_seconds() < state->start + SECONDS_ALONE)
        return;
    state->has_scouts = true;
    for (int i = 0; i < state->job->jobs; i++)
        side_job_try(&state->scouts[i], go_scouting, state);
}

static void adopt(descent *state, const test_case *item) {
    test_case_copy(&state->best, item);
    state->best_signature = signature_of_case(item);
    pthread_cond_broadcast(&state->changed);
    if (!state->job->announce)
        return;
    g_autofree char *stage = string_format(_("%s; shrinking: %zu bytes"),
                                           verdict_name(state->job->wanted), item->input.length);
    state->job->announce(stage);
}

static work_outcome ask_as_leader(void *context, test_case *candidate) {
    descent *state = context;
    uint64_t signature = signature_of_case(candidate);
    send_scouts_if_due(state);
    pthread_mutex_lock(&state->lock);
    int64_t known = answer_for(state, signature);
    if (known == BEING_TRIED) {
        state->leader_waits = true;
        pthread_cond_broadcast(&state->changed);
        while ((known = answer_for(state, signature)) == BEING_TRIED)
            pthread_cond_wait(&state->changed, &state->lock);
        state->leader_waits = false;
    }
    if (known == UNTRIED)
        known = try_and_tell(state, state->tester, state->job->manner, candidate, signature);
    if (known == WORK_DONE) {
        state->has_improved = true;
        adopt(state, candidate);
    }
    pthread_mutex_unlock(&state->lock);
    return (work_outcome)known;
}

static void recall_scouts(descent *state) {
    pthread_mutex_lock(&state->lock);
    state->has_ended = true;
    state->scouts_give_up_at = 0;
    pthread_cond_broadcast(&state->changed);
    pthread_mutex_unlock(&state->lock);
    for (int i = 0; i < state->job->jobs; i++)
        side_job_join(&state->scouts[i]);
}

work_outcome find_simpler_case(program_tester *tester, const simpler_case_job *job,
                               test_case *item) {
    if (!tester->context.problem->source->shrink)
        return WORK_DONE;
    descent state = {.job = job,
                     .tester = tester,
                     .start = clock_seconds(),
                     .scouts = tl_allocate((size_t)job->jobs, sizeof(side_job)),
                     .scouts_give_up_at = INFINITY,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .changed = PTHREAD_COND_INITIALIZER};
    adopt(&state, item);
    work_outcome outcome =
        take_route(&state, tester, true, (simplify_job){ask_as_leader, &state}, item);
    tester->context.deadline = 0;
    recall_scouts(&state);
    free(state.scouts);
    memo_free(&state.answers);
    test_case_free(&state.best);
    if (!tester_forgive_problem(tester))
        return WORK_BROKEN;
    return outcome == WORK_BROKEN ? WORK_DONE : outcome;
}
