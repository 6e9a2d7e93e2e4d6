// Workers draw and run side by side, and queue up twice for each case:
//
//     draw --> [choose, by number] --> run --> [take, by order of choice]
//
// A worker may run a case beyond the one that ends the round. That trial is dropped.
#include "judge/survey/survey.h"

#include "base/random.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/pool.h"

enum { WAKERS = 64, CASES_A_SECOND_OF_A_COMMAND = 300 };

typedef struct {
    uint64_t turn;
    pthread_cond_t wakers[WAKERS]; // By turn, so that passing it on wakes only the next in line.
} queue;

typedef struct {
    survey *whole;
    survey_round round;
    bool runs_all;
    worker_pool pool;

    pthread_mutex_t lock; // Held during a turn in either queue.
    queue choosing, taking;
    uint64_t chosen_count;
    memo chosen;
} round_state;

static double seconds_a_case(const language *row) {
    return 1.0 / (row ? row->typical_cases_a_second : CASES_A_SECOND_OF_A_COMMAND);
}

static double seconds_of_role(const problem_model *problem, program_role role) {
    const char *path = problem_program(problem, role);
    return path ? seconds_a_case(language_find(NULL, path, &(tl_error){0})) : 0;
}

// A generator is taken to be as fast as the reference, if there is one. In a dialogue the program
// waits about as long again. A built-in problem's work is negligible.
uint64_t usual_runs(const problem_model *problem, const program *tested, double seconds) {
    double each = seconds_a_case(tested->language);
    if (problem_is_interactive(problem))
        each = 2 * each + seconds_of_role(problem, ROLE_INTERACTOR);
    each += problem_program(problem, ROLE_REFERENCE) ? 2 * seconds_of_role(problem, ROLE_REFERENCE)
                                                     : seconds_of_role(problem, ROLE_GENERATOR);
    return 1 + (uint64_t)MIN(seconds / each, UINT32_MAX);
}

static void await_turn(round_state *state, queue *line, uint64_t turn) {
    pthread_mutex_lock(&state->lock);
    while (line->turn != turn)
        pthread_cond_wait(&line->wakers[turn % WAKERS], &state->lock);
}

static void pass_turn(round_state *state, queue *line) {
    pthread_cond_broadcast(&line->wakers[++line->turn % WAKERS]);
    pthread_mutex_unlock(&state->lock);
}

static uint64_t kinds_wanted(const survey_round *round) {
    uint64_t kinds = 0;
    for (int kind = 0; kind < CASE_KINDS; kind++)
        kinds |= (uint64_t)(round->wanted[kind] > 0) << kind;
    return kinds;
}

static bool choose(round_state *state, const surveyed_case *next) {
    if (state->runs_all)
        return true;
    uint64_t signature = signature_of(tl_text_span(&next->item.input));
    if (!(next->kinds & kinds_wanted(&state->round)) ||
        memo_find(&state->whole->seen, signature, &(int64_t){0}) ||
        !memo_add(&state->chosen, signature))
        return false;
    for (int kind = 0; kind < CASE_KINDS; kind++)
        state->round.wanted[kind] -= (int)(next->kinds >> kind & 1);
    if (!kinds_wanted(&state->round))
        pool_end_at(&state->pool, next->number + 1);
    return true;
}

// Returns whether the round goes on.
static bool take(round_state *state, const surveyed_case *done) {
    survey *whole = state->whole;
    const program *tested = done->tester->tested;
    // The other core goes on during a time-out, so only half of it is lost.
    uint64_t cost =
        done->result.verdict == TIME_LIMIT
            ? usual_runs(done->tester->context.problem, tested, hang_seconds(tested) / 2)
            : 1;
    whole->runs_left -= MIN(cost, whole->runs_left);
    memo_add(&whole->seen, signature_of(tl_text_span(&done->item.input)));
    return (done->result.outcome == TRIAL_BROKEN || state->round.take(state->round.shared, done)) &&
           whole->runs_left;
}

static void try_case(round_state *state, surveyed_case *next) {
    work_outcome drawn = state->round.draw(state->round.shared, next);
    await_turn(state, &state->choosing, next->number);
    if (drawn == WORK_REJECTED)
        pool_end_at(&state->pool, next->number);
    bool is_chosen = drawn == WORK_DONE && next->number < state->pool.end && choose(state, next);
    uint64_t place = state->chosen_count;
    state->chosen_count += is_chosen;
    pass_turn(state, &state->choosing);
    if (!is_chosen)
        return;
    trial_manner manner = state->whole->manner;
    manner.give_up_at = &state->whole->deadline;
    next->result = trial_run(next->tester, &next->item, manner);
    await_turn(state, &state->taking, place);
    if (next->number < state->pool.end && !take(state, next))
        pool_end_at(&state->pool, next->number + 1);
    pass_turn(state, &state->taking);
}

bool is_called_off(const trial_manner *manner) {
    return interrupted() || (manner->give_up_at && clock_seconds() > *manner->give_up_at);
}

static void work(pool_worker *worker, void *shared) {
    round_state *state = shared;
    program_tester *tester = &state->whole->testers[worker->number];
    tester->context.deadline = state->whole->deadline;
    while (tester_forgive_problem(tester) && !is_called_off(&state->whole->manner) &&
           pool_claim(worker)) {
        surveyed_case next = {worker->item, tester, .kinds = 1};
        try_case(state, &next);
        trial_free(&next.result);
        test_case_free(&next.item);
    }
}

survey survey_open(const problem_model *problem, const program *tested, trial_manner manner,
                   int jobs) {
    survey self = {.manner = manner, .jobs = MAX(jobs, 1)};
    self.testers = g_new0(program_tester, (size_t)self.jobs);
    for (int i = 0; i < self.jobs; i++)
        self.testers[i] = tester_open(problem, tested);
    return self;
}

void survey_begin(survey *self, double seconds) {
    program_tester *first = self->testers;
    self->runs_left = usual_runs(first->context.problem, first->tested, seconds);
    self->deadline = first->context.deadline = clock_seconds() + GUARD_FACTOR * seconds;
    self->next_number = 0;
    memo_free(&self->seen);
}

bool survey_run(survey *self, survey_round round) {
    if (!self->runs_left || !survey_may_go_on(self))
        return false;
    // Where programs make and answer a case, one that is not run costs two thirds of one that is.
    if (self->testers->context.problem->programs[ROLE_REFERENCE].count)
        round.draws = MIN(round.draws, self->runs_left + self->runs_left / 2);
    round_state state = {.whole = self,
                         .round = round,
                         .runs_all = !kinds_wanted(&round),
                         .pool = {.budget = {.count = self->next_number + round.draws,
                                             .seconds = self->deadline - clock_seconds(),
                                             .jobs = self->jobs},
                                  .next = self->next_number},
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .choosing.turn = self->next_number};
    pool_run(&state.pool, work, &state, NULL);
    memo_free(&state.chosen);
    self->next_number = state.pool.end;
    return survey_may_go_on(self) && self->runs_left;
}

bool survey_may_go_on(survey *self) {
    bool goes_on = !is_called_off(&self->manner), is_late = clock_seconds() >= self->deadline;
    self->ran_out_of_time |= goes_on && is_late;
    for (int i = 0; i < self->jobs; i++)
        goes_on &= tester_forgive_problem(&self->testers[i]);
    return goes_on && !is_late;
}

bool survey_close(survey *self, tl_error *error) {
    bool is_well = true;
    for (int i = 0; i < self->jobs; i++) {
        tester_forgive_problem(&self->testers[i]);
        is_well &= tester_close(&self->testers[i], error);
    }
    g_free(self->testers);
    memo_free(&self->seen);
    return is_well;
}
