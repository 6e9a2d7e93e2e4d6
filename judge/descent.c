// Shrinking is a chain of questions, each chosen by the answers so far, and nearly every answer is
// no. So one thread, the leader, shrinks just as it would alone, while scouts run the same shrinker
// from the leader's best case. A scout takes a candidate that somebody else is trying for a no, and
// so gets ahead; the leader then finds its answers waiting.
#include "judge/descent.h"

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

// In the memo, beside the task's outcomes.
enum { UNTRIED = -1, BEING_TRIED = -2 };

typedef struct {
    const descent_job *job;
    tester *bench; // The leader's.
    double start;
    side_job *scouts;
    bool has_scouts;
    atomic_int scouts_begun;
    _Atomic double scouts_give_up_at;

    pthread_mutex_t lock; // For the rest.
    pthread_cond_t changed;
    memo answers;
    task_case best;
    uint64_t best_signature;
    bool has_improved, leader_waits, has_ended;
} descent;

typedef struct {
    descent *shared;
    tester bench;
    bool stands_in; // It works only while the leader waits, so that no core is idle or shared.
    memo path;      // The cases that it has started from or adopted.
} scout;

static uint64_t signature_of_case(const task_case *item) {
    return signature_of(tl_text_span(&item->input));
}

static bool is_excess(verdict ending) {
    return ending == TIME_LIMIT || ending == MEMORY_LIMIT;
}

bool descent_accepts(const descent_job *job, const trial *result) {
    return result->outcome == TRIAL_FAILED &&
           (result->verdict == job->wanted ||
            (is_excess(job->wanted) && is_excess(result->verdict) && !result->was_cut_off));
}

bool descent_answer(tester *bench, const descent_job *job, task_case *item) {
    task_outcome outcome = task_answer(&bench->context, item, ANSWER_QUICKLY);
    return outcome == TASK_DONE ||
           (outcome == TASK_SKIPPED && job->needs_no_answers && bench->context.was_too_slow);
}

static task_outcome try_candidate(tester *bench, const descent_job *job, trial_manner manner,
                                  task_case *candidate) {
    const task_table *table = bench->context.problem->table;
    task_outcome outcome = TASK_REJECTED;
    if (table->admit && table->admit(&bench->context, candidate) == TASK_REJECTED)
        return TASK_SKIPPED;
    if (bench->context.error.kind != TL_NO_ERROR)
        return TASK_BROKEN;
    if (job->needs_no_answers ||
        task_answer(&bench->context, candidate, ANSWER_QUICKLY) == TASK_DONE) {
        trial result = trial_run(bench, candidate, manner);
        if (result.run.was_abandoned)
            outcome = TASK_BROKEN;
        else if (descent_accepts(job, &result))
            outcome = TASK_DONE;
        if (job->saw_near_miss && result.outcome == TRIAL_PASSED &&
            result.run.report.cpu_seconds > SHARE_OF_A_NEAR_MISS * manner.cut_off)
            *job->saw_near_miss = true;
        trial_free(&result);
    }
    return tester_forgive_problem(bench) ? outcome : TASK_BROKEN;
}

// Called with the lock, which is released meanwhile.
static task_outcome try_and_tell(descent *state, tester *bench, trial_manner manner,
                                 task_case *candidate, uint64_t signature) {
    memo_set(&state->answers, signature, BEING_TRIED);
    pthread_mutex_unlock(&state->lock);
    task_outcome outcome = try_candidate(bench, state->job, manner, candidate);
    pthread_mutex_lock(&state->lock);
    memo_set(&state->answers, signature, outcome == TASK_BROKEN ? UNTRIED : (int64_t)outcome);
    pthread_cond_broadcast(&state->changed);
    return outcome;
}

static int64_t answer_for(const descent *state, uint64_t signature) {
    int64_t known = UNTRIED;
    memo_find(&state->answers, signature, &known);
    return known;
}

static task_outcome climb(task_context *context, task_case *item, const simplify_job *job) {
    double deadline = clock_seconds() + SHARE_FOR_CLIMBING * job->seconds;
    task_case rung = {0};
    task_outcome fails = TASK_REJECTED;
    for (size_t number = 0;
         fails != TASK_DONE && fails != TASK_BROKEN && clock_seconds() < deadline && !interrupted();
         number++) {
        task_outcome made = context->problem->table->climb(context, item, number, &rung);
        if (made == TASK_REJECTED || made == TASK_BROKEN)
            break;
        if (made == TASK_DONE && rung.input.length < item->input.length)
            fails = job->still_fails(job->context, &rung);
    }
    if (fails == TASK_DONE)
        task_case_copy(item, &rung);
    task_case_free(&rung);
    return fails;
}

static task_outcome take_route(const descent *state, tester *bench, bool from_the_top,
                               simplify_job job, task_case *item) {
    const task_table *table = bench->context.problem->table;
    double deadline = state->start + state->job->seconds;
    job.seconds = deadline - clock_seconds();
    bench->context.deadline = deadline;
    if (from_the_top && state->job->climbs && table->climb &&
        (climb(&bench->context, item, &job) == TASK_BROKEN || !tester_forgive_problem(bench)))
        return TASK_BROKEN;
    job.seconds = deadline - clock_seconds();
    return table->simplify(&bench->context, item, &job);
}

static bool is_off_course(const scout *self) {
    int64_t unused = 0;
    return self->shared->has_ended ||
           !memo_find(&self->path, self->shared->best_signature, &unused);
}

static task_outcome ask_as_scout(void *context, task_case *candidate) {
    scout *self = context;
    descent *state = self->shared;
    uint64_t signature = signature_of_case(candidate);
    trial_manner manner = state->job->manner;
    manner.give_up_at = &state->scouts_give_up_at;
    pthread_mutex_lock(&state->lock);
    while (self->stands_in && !state->leader_waits && !is_off_course(self))
        pthread_cond_wait(&state->changed, &state->lock);
    int64_t known = is_off_course(self) ? TASK_BROKEN : answer_for(state, signature);
    if (known == UNTRIED)
        known = try_and_tell(state, &self->bench, manner, candidate, signature);
    pthread_mutex_unlock(&state->lock);
    if (known == TASK_DONE)
        memo_add(&self->path, signature);
    return known == BEING_TRIED ? TASK_REJECTED : (task_outcome)known;
}

static void go_scouting(void *shared) {
    descent *state = shared;
    scout self = {.shared = state, .stands_in = state->scouts_begun++ == 0};
    tester_open(&self.bench, state->bench->context.problem, state->bench->tested);
    task_case item = {0};
    pthread_mutex_lock(&state->lock);
    while (!state->has_ended && self.bench.context.error.kind == TL_NO_ERROR) {
        if (!is_off_course(&self)) {
            pthread_cond_wait(&state->changed, &state->lock);
            continue;
        }
        bool from_the_top = !state->has_improved;
        task_case_copy(&item, &state->best);
        memo_free(&self.path);
        memo_add(&self.path, state->best_signature);
        pthread_mutex_unlock(&state->lock);
        take_route(state, &self.bench, from_the_top, (simplify_job){ask_as_scout, &self}, &item);
        pthread_mutex_lock(&state->lock);
    }
    pthread_mutex_unlock(&state->lock);
    memo_free(&self.path);
    task_case_free(&item);
    tester_close(&self.bench, &(tl_error){0}); // What matters of it, the leader meets itself.
}

static void send_scouts_if_due(descent *state) {
    if (state->has_scouts || state->job->jobs < 2 || clock_seconds() < state->start + SECONDS_ALONE)
        return;
    state->has_scouts = true;
    for (int i = 0; i < state->job->jobs; i++)
        side_job_try(&state->scouts[i], go_scouting, state);
}

static void adopt(descent *state, const task_case *item) {
    task_case_copy(&state->best, item);
    state->best_signature = signature_of_case(item);
    pthread_cond_broadcast(&state->changed);
    if (!state->job->announce)
        return;
    char *stage = string_format(_("%s; shrinking: %zu bytes"), verdict_name(state->job->wanted),
                                item->input.length);
    state->job->announce(stage);
    free(stage);
}

static task_outcome ask_as_leader(void *context, task_case *candidate) {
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
        known = try_and_tell(state, state->bench, state->job->manner, candidate, signature);
    if (known == TASK_DONE) {
        state->has_improved = true;
        adopt(state, candidate);
    }
    pthread_mutex_unlock(&state->lock);
    return (task_outcome)known;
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

task_outcome descend(tester *bench, const descent_job *job, task_case *item) {
    if (!bench->context.problem->table->simplify)
        return TASK_DONE;
    descent state = {.job = job,
                     .bench = bench,
                     .start = clock_seconds(),
                     .scouts = tl_allocate((size_t)job->jobs, sizeof(side_job)),
                     .scouts_give_up_at = INFINITY,
                     .lock = PTHREAD_MUTEX_INITIALIZER,
                     .changed = PTHREAD_COND_INITIALIZER};
    adopt(&state, item);
    task_outcome outcome =
        take_route(&state, bench, true, (simplify_job){ask_as_leader, &state}, item);
    bench->context.deadline = 0;
    recall_scouts(&state);
    free(state.scouts);
    memo_free(&state.answers);
    task_case_free(&state.best);
    if (!tester_forgive_problem(bench))
        return TASK_BROKEN;
    return outcome == TASK_BROKEN ? TASK_DONE : outcome;
}
