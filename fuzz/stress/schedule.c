#include "fuzz/stress/schedule.h"

#include "fuzz/generate.h"

enum { TINY_ONES = 16, SMALL_ONES = 48, FULL_EVERY_AT_FIRST = 8 };

void schedule_open(case_schedule *schedule, const puzzle *subject, uint64_t seed,
                   const char *findings) {
    *schedule = (case_schedule){.subject = subject, .seed = seed};
    if (findings)
        cases_add_folder(&schedule->opening, subject->problem, findings);
    cases_add_known(&schedule->opening, subject);
}

void schedule_close(case_schedule *schedule) {
    cases_free(&schedule->opening);
}

// The family whose turn it is, among those aimed at slow programs; NULL once each has had one.
static const case_family *full_size_family(const problem_lab *lab, uint64_t turn) {
    for (const case_family *family = lab->families; family->name; family++)
        if (family->use == AT_FULL_SIZE && turn-- == 0)
            return family;
    return NULL;
}

// Small cases first. Then each family of full size has an early turn, so that even a program that
// manages only a few hundred cases meets them; after that the mix is that of `gen`.
static void make_generated(const case_schedule *schedule, uint64_t number, void *input) {
    const puzzle *subject = schedule->subject;
    case_plan plan = {.subject = subject, .seed = schedule->seed};
    tl_error error = {0};
    if (number >= SMALL_ONES && number % FULL_EVERY_AT_FIRST == 0)
        plan.family = full_size_family(subject->lab, (number - SMALL_ONES) / FULL_EVERY_AT_FIRST);
    if (number < SMALL_ONES || !generate_case(&plan, number, input, &error))
        generate_in_tier(subject, schedule->seed, number,
                         number < TINY_ONES ? TIER_TINY : TIER_SMALL, input);
}

void schedule_case(const case_schedule *schedule, uint64_t index, void *input) {
    const tl_problem *problem = schedule->subject->problem;
    if (index < schedule->opening.count)
        tl_case_copy(problem, input, schedule->opening.items[index]);
    else
        make_generated(schedule, index - schedule->opening.count, input);
}
