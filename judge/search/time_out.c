#include "judge/search/time_out.h"

#include "base/translation.h"
#include "judge/search/pace.h"
#include "judge/shrink/shrink.h"
#include "system/clock.h"
#include "system/interrupt.h"
#include "system/workers.h"

#include <math.h>
#include <stdlib.h>

static const double LEAST_SECONDS_FOR_BETTER = 1.5, MOST_SECONDS_FOR_BETTER = 6;
// Only a case that takes this many times as long as any before is worth shrinking: a smaller form
// of one that is merely slow would be within the limit.
static const double GAP_OF_A_HANG = 8;
enum { GAIN_WORTH_A_RISK = 8 };
// Of the usual patience, and of the usual time for shrinking.
static const double SHARE_OF_PATIENCE = 0.25, SHARE_FOR_SHRINKING = 0.5;

typedef struct {
    const stress_job *job;
    program_tester tester;
    trial_manner manner;
    failure shrunk; // With the trial of the original, which was cut short.
    test_case *original, *judged;
    case_outcome outcome;
    _Atomic double give_up_at;
    atomic_bool is_over, is_cleared;
} vigil;

typedef struct {
    explain_job job;
    explanation why;
    _Atomic double give_up_at;
    tl_error error;
} early_explanation;

// Goes on from where the search stands, into a result of its own.
static bool seek_better(const search_job *search, search_result *result, double seconds, int jobs,
                        const atomic_bool *is_needless, search_result *better, tl_error *error) {
    search_job job = *search;
    job.slowness = SLOWNESS_WAS_SEEN;
    job.finishes_fixed = false;
    job.forgiven = ALL_SLIPS;
    job.budget.seconds = fmin(seconds, search->budget.seconds);
    job.budget.jobs = jobs;
    job.budget.progress = NULL;
    job.is_needless = is_needless;
    *better = (search_result){
        .tally = result->tally, .position = result->position, .quick_misled = result->quick_misled};
    bool ran = search_run(&job, better, error);
    if (!ran)
        test_case_copy(&result->culprit, &better->culprit);
    return ran;
}

static void take_better(search_result *result, search_result *better) {
    failure_set(&result->found, &better->found.item, &better->found.result);
    result->tally = better->tally;
    result->quick_misled = better->quick_misled;
}

bool time_out_seek_better(const stress_job *job, const search_job *search, stress_result *result,
                          tl_error *error) {
    search_result better;
    double seconds = fmin(LEAST_SECONDS_FOR_BETTER, stage_seconds(job));
    bool ran =
        seek_better(search, &result->search, seconds, job->budget.jobs, NULL, &better, error);
    if (failure_exists(&better.found))
        take_better(&result->search, &better);
    result->search.seconds += better.seconds;
    search_result_free(&better);
    return ran;
}

static void shrink_unconfirmed(vigil *wait, const stress_result *result) {
    const program *tested = wait->tester.tested;
    const search_position *position = &result->search.position;
    double patience = search_patience(tested, position);
    if (!stress_shrinks(wait->job) || patience < GAP_OF_A_HANG * position->most_seconds_when_small)
        return;
    simpler_case_job job = simpler_case_job_of(wait->job, result);
    job.wanted = TIME_LIMIT;
    job.climbs = true;
    job.needs_no_answers = !wait->original->answered;
    job.seconds *= SHARE_FOR_SHRINKING;
    job.manner = manner_of_retrials(tested, &wait->shrunk.result, job.manner);
    // A fork server spends nothing on starting up, and so shows a hang sooner.
    if (job.manner.quick && tested->language->quick_mode != START_RESIDENT)
        job.manner.cut_off =
            fmax(SHARE_OF_PATIENCE * patience, 2 * position->most_seconds_when_small);
    atomic_bool is_gradual = false;
    job.saw_near_miss = &is_gradual;
    bool descended = find_simpler_case(&wait->tester, &job, &wait->shrunk.item) == WORK_DONE;
    // Where the time grows with the case, the smallest slow one may well be within the full limit.
    bool is_worth_a_wait = !is_gradual || GAIN_WORTH_A_RISK * wait->shrunk.item.input.length <
                                              wait->original->input.length;
    if (!descended || !is_worth_a_wait || !descent_answer(&wait->tester, &job, &wait->shrunk.item))
        test_case_copy(&wait->shrunk.item, wait->original);
    tester_forgive_problem(&wait->tester);
}

static void judge_in_full(vigil *wait, test_case *item) {
    trial_free(&wait->outcome.last);
    wait->judged = item;
    wait->outcome = case_try(&wait->tester, item, wait->manner, FOLLOW_UP_TIME_OUTS);
}

// The explanation reads the shrunk case meanwhile, and confirming may rewrite a case's answer.
typedef struct {
    vigil *wait;
    test_case shrunk;
} wait_order;

static void wait_out(void *shared) {
    wait_order *order = shared;
    vigil *wait = order->wait;
    bool changed =
        !tl_span_equal(tl_text_span(&order->shrunk.input), tl_text_span(&wait->original->input));
    judge_in_full(wait, &order->shrunk);
    if (changed && wait->outcome.conclusion != CASE_FAILED &&
        !wait->outcome.last.run.was_abandoned && tester_forgive_problem(&wait->tester))
        judge_in_full(wait, wait->original);
    wait->is_cleared = wait->outcome.conclusion != CASE_FAILED;
    wait->is_over = true;
}

static void explain_early(void *shared) {
    early_explanation *early = shared;
    explain_failure(&early->job, &early->why, &early->error);
}

static void announce_wait(const stress_job *job, const program *tested) {
    if (!job->announce)
        return;
    g_autofree char *stage = string_format(_("a case seems to hang; waiting for the limit of %g s"),
                                           tested->limits.cpu_seconds);
    job->announce(stage);
}

// Returns whether the case that was being explained is now the finding.
static bool conclude(vigil *wait, const search_job *search, stress_result *result) {
    search_result *whole = &result->search;
    case_conclusion conclusion = wait->outcome.conclusion;
    bool is_as_expected = conclusion == CASE_FAILED && wait->judged != wait->original &&
                          wait->outcome.last.verdict == TIME_LIMIT;
    if (conclusion == CASE_BROKEN) {
        test_case_copy(&whole->culprit, wait->judged);
        return false;
    }
    if (conclusion == CASE_SKIPPED && whole->tally.skipped == 0)
        text_set(&whole->first_skip, tl_text_span(&wait->tester.context.why));
    if (conclusion == CASE_FAILED) {
        result->bytes_before_shrinking = wait->original->input.length;
        result->is_shrunk = wait->outcome.last.verdict == TIME_LIMIT;
        test_case_copy(&whole->found.item, wait->judged);
    }
    search_settle(search, whole, &wait->outcome);
    if (conclusion == CASE_FAILED) {
        whole->found.result = wait->outcome.last;
        wait->outcome.last = (trial){0};
    }
    return is_as_expected;
}

static void keep_vigil(vigil *wait, const search_job *search, stress_result *result,
                       tl_error *error) {
    const stress_job *job = wait->job;
    int jobs = job->budget.jobs;
    wait_order order = {wait};
    test_case_copy(&order.shrunk, &wait->shrunk.item);
    side_job waiting = {0}, explaining = {0};
    announce_wait(job, search->tested);
    side_job_start(&waiting, wait_out, &order, jobs > 1);

    search_result better;
    double seconds = fmin(fmax(search->tested->limits.cpu_seconds / 4, LEAST_SECONDS_FOR_BETTER),
                          MOST_SECONDS_FOR_BETTER);
    bool ran = seek_better(search, &result->search, seconds, jobs > 1 ? jobs - 1 : 1,
                           &wait->is_cleared, &better, error);
    bool has_better = failure_exists(&better.found);
    if (!ran || has_better)
        wait->give_up_at = 0;

    early_explanation early = {explain_job_of(job, search->tested, result, &wait->shrunk)};
    early.job.jobs = jobs > 1 ? jobs - 1 : 1;
    early.give_up_at = INFINITY;
    early.job.manner.give_up_at = &early.give_up_at;
    bool explains = ran && !has_better && !wait->is_over && job->depth == STRESS_AND_EXPLAIN &&
                    side_job_try(&explaining, explain_early, &early);
    side_job_join(&waiting);

    if (has_better)
        take_better(&result->search, &better);
    if (!ran || has_better || !conclude(wait, search, result)) {
        early.give_up_at = 0;
    } else if (explains) {
        result->is_explained = true;
        if (job->on_counterexample)
            job->on_counterexample(job->listener, result);
    }
    side_job_join(&explaining);
    if (result->is_explained) {
        result->why = early.why;
        *error = early.error;
    } else {
        explanation_free(&early.why);
    }
    search_result_free(&better);
    test_case_free(&order.shrunk);
}

bool time_out_settle(const stress_job *job, const search_job *search, stress_result *result,
                     tl_error *error) {
    double start = clock_seconds();
    failure *aside = &result->search.set_aside.cut_short;
    vigil wait = {.job = job, .original = &aside->item, .give_up_at = INFINITY};
    wait.manner = (trial_manner){.variation = aside->result.variation,
                                 .sieve = search->sieve,
                                 .forgiven = search->forgiven,
                                 .give_up_at = &wait.give_up_at};
    test_case_copy(&wait.shrunk.item, &aside->item);
    wait.shrunk.result = aside->result;
    aside->result = (trial){0};
    tester_open(&wait.tester, job->problem, search->tested);
    shrink_unconfirmed(&wait, result);
    if (wait.tester.context.error.kind == TL_NO_ERROR)
        keep_vigil(&wait, search, result, error);
    trial_free(&wait.outcome.last);
    failure_free(&wait.shrunk);
    result->search.seconds += clock_seconds() - start;
    return tester_close(&wait.tester, error) && error->kind == TL_NO_ERROR && !interrupted();
}
