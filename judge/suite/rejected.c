#include "judge/suite/rejected.h"

#include "base/memory.h"
#include "judge/stress/stress.h"
#include "system/interrupt.h"
#include "system/language.h"

// What is said of a program goes into the manifest, which is English in every language. An error
// is for the user as well, and so is brought about once more.
static void build(rejected_program *entry, const program_request *request) {
    tl_error in_english = {0};
    language_suspend(true);
    program_build(&entry->built, request, &in_english);
    language_suspend(false);
    if (in_english.kind == TL_NO_ERROR)
        return;
    program_free(&entry->built);
    if (!program_build(&entry->built, request, &entry->outcome.error))
        tl_text_add(&entry->outcome.detail, in_english.message);
}

static void judge(rejected_program *entry, const test_suite *suite) {
    language_suspend(true);
    judge_program(suite, &entry->built, &entry->outcome);
    language_suspend(false);
    if (entry->outcome.error.kind == TL_NO_ERROR)
        return;
    g_auto(judgement) again = {0};
    judge_program(suite, &entry->built, &again);
    if (again.error.kind != TL_NO_ERROR)
        entry->outcome.error = again.error;
}

void rejected_build(rejected_list *list, const program_request *requests) {
    list->items = tl_allocate(list->paths.count, sizeof *list->items);
    for (size_t i = 0; i < list->paths.count && !interrupted(); i++) {
        list->items[i].path = list->paths.items[i];
        build(&list->items[i], &requests[i]);
    }
}

bool rejected_find_case(rejected_program *entry, const problem_model *problem,
                        const suite_recipe *recipe, const test_cases *at_hand, test_case *found,
                        tl_error *error) {
    const program *tested = &entry->built;
    if (entry->outcome.error.kind != TL_NO_ERROR || !tested->built)
        return false;
    uint64_t runs = usual_runs(problem, tested, planned_seconds(recipe, SECONDS_FOR_A_SEARCH));
    stress_job job = {.problem = problem,
                      .seed = recipe->seed,
                      .finishes_fixed = true,
                      .depth = STRESS_AND_SHRINK,
                      .budget = {problem->fixed_count + runs,
                                 guard_seconds(recipe, SECONDS_FOR_A_SEARCH), recipe->jobs}};
    g_auto(stress_result) searched = {0}, tried = {0};
    bool ran = stress_run(&job, tested, &searched, error);
    const failure *failed = &searched.search.found;
    if (ran && !failure_exists(failed) && at_hand->count) { // A search seldom makes their like.
        job.files = (char *[]){NULL};
        job.cases = at_hand;
        job.shrinks_files = true;
        ran = stress_run(&job, tested, &tried, error);
        failed = &tried.search.found;
    }
    entry->cases_searched = searched.search.tally.cases;
    entry->ran_out_of_time = searched.ran_out_of_time || tried.ran_out_of_time;
    test_case_copy(found, &failed->item);
    return ran && failure_exists(failed);
}

bool rejected_judge(rejected_list *list, const test_suite *suite, tl_error *error) {
    for (size_t i = 0; i < list->paths.count && !interrupted(); i++) {
        judgement *outcome = &list->items[i].outcome;
        if (outcome->error.kind != TL_NO_ERROR)
            continue;
        judge(&list->items[i], suite);
        if (outcome->error.kind != TL_NO_ERROR)
            return TL_FAIL(error, outcome->error.kind, "%s", outcome->error.message);
    }
    return !interrupted();
}

void rejected_free(rejected_list *list) {
    for (size_t i = 0; list->items && i < list->paths.count; i++) {
        judgement_free(&list->items[i].outcome);
        program_free(&list->items[i].built);
    }
    free(list->items);
    list_free(&list->paths);
}
