// Stress-tests a package's solutions against its first reference: the right ones, and those wrong
// ones that the tests have let through.
#include "judge/package/stages.h"

#include "judge/stress/stress.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "system/saved_result.h"
#include <string.h>

static bool has_slipped_through(const solution_run *run) {
    return !run->is_as_expected && run->judged.error.kind == TL_NO_ERROR &&
           run->judged.verdict == PASSED;
}

static void remark_on_failure(package_review *self, const solution_run *run, const failure *found) {
    const package_program *source = run->solution->program;
    const solution_run *reference = review_reference(self);
    const char *detail = tl_text_string(&found->result.detail);
    package_remark remark = {STAGE_SEARCH, "dissent", .is_fault = true, .program = source->path};
    if (has_slipped_through(run))
        review_remark(self,
                      (package_remark){STAGE_SEARCH, "weak-tests", .is_lacking = true,
                                       .program = source->path},
                      &found->item, _("%s passes the tests, and gets %s on a generated case"),
                      source->name, verdict_in_words(verdict_name(found->result.verdict)));
    else if (verdict_is_on_output(found->result.verdict) && reference && reference != run &&
             !problem_is_interactive(self->problem))
        review_remark(self, remark, &found->item,
                      _("%s and %s disagree on an input that the validators accept: %s"),
                      reference->solution->program->name, source->name, detail);
    else
        review_remark(self, remark, &found->item,
                      _("%s gets %s on an input that the validators accept: %s"), source->name,
                      verdict_in_words(verdict_name(found->result.verdict)), detail);
}

// The search has ended at the problem's own programs. If the reference crashes, it is shown wrong.
static void remark_on_stop(package_review *self, const test_case *culprit, const tl_error *stop) {
    const solution_run *reference = review_reference(self);
    g_auto(failure) found = {0};
    if (reference && culprit->input.length) {
        program_tester tester = tester_open(self->problem, &reference->built);
        test_case_copy(&found.item, culprit);
        found.item.answered = false;
        if (problem_validate(&tester.context, &found.item) == WORK_DONE)
            found.result = trial_run(&tester, &found.item, (trial_manner){0});
        tester_close(&tester, &(tl_error){0});
    }
    if (failure_exists(&found) && found.result.verdict == RUNTIME_ERROR)
        remark_on_failure(self, reference, &found);
    else
        review_remark(self, (package_remark){STAGE_SEARCH, "not-searched"},
                      culprit->input.length ? culprit : NULL,
                      _("the search on generated cases has stopped: %s"), fault_in(stop));
}

// Returns whether the next solution may be tried.
static bool seek(package_review *self, const solution_run *run, double seconds, tl_error *error) {
    stress_job job = {.problem = self->problem,
                      .seed = self->seed,
                      .ignores_time_outs = true,
                      .depth = STRESS_AND_SHRINK,
                      .budget = self->budget};
    job.budget.seconds = seconds;
    job.budget.progress = NULL;
    g_auto(stress_result) outcome = {0};
    tl_error stop = {0};
    self->announce(run->solution->program->name);
    stress_run(&job, &run->built, &outcome, &stop);
    self->generated_cases = MAX(self->generated_cases, outcome.search.tally.cases);
    if (interrupted())
        return false;
    bool is_slow = VERDICT_BIT(outcome.search.found.result.verdict) & SET_SLOW &
                   solution_permitted(run->solution);
    if (failure_exists(&outcome.search.found) && stop.kind == TL_NO_ERROR &&
        (!is_slow || has_slipped_through(run)))
        remark_on_failure(self, run, &outcome.search.found);
    else if (stop.kind == TL_BAD_INPUT)
        remark_on_stop(self, &outcome.search.culprit, &stop);
    else
        *error = stop;
    return stop.kind == TL_NO_ERROR && !review_has_fault(self, STAGE_SEARCH);
}

bool dissent_seek(package_review *self, tl_error *error) {
    g_autoptr(GPtrArray) tried = g_ptr_array_new();
    const solution_run *reference = review_reference(self);
    for (solution_run *run = self->runs; run < self->runs + self->count; run++)
        if (run != reference && (run_is_never_wrong(run) || has_slipped_through(run)))
            g_ptr_array_add(tried, run);
    if (tried->len == 0 && reference) // It may still crash.
        g_ptr_array_add(tried, (void *)reference);
    for (size_t i = 0;
         i < tried->len && seek(self, tried->pdata[i], self->budget.seconds / tried->len, error);
         i++)
        continue;
    return error->kind == TL_NO_ERROR && !interrupted();
}
