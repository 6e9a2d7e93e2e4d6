#include "fuzz/sharing.h"

#include "fuzz/generate.h"
#include "fuzz/guard/guard.h"
#include "system/clock.h"

enum { COMPANY = 48, COMPANY_SEED = 1 };
static const double SEARCH_SECONDS = 0.15, PATIENCE_ALONE = 0.05, PATIENCE_TOGETHER = 0.5;

case_list sharing_company(const builtin_problem *builtin) {
    case_list company = {0};
    g_autofree void *input = tl_case_new(builtin->problem);
    for (uint64_t index = 0; company.count < COMPANY; index++) {
        generate_in_tier(builtin, COMPANY_SEED, index, index % 2 ? TIER_MEDIUM : TIER_SMALL, input);
        if (!case_is_large(builtin->problem, input))
            cases_add(&company, builtin->problem, input);
    }
    return company;
}

// Cases that the solver is slow on, or breaks down on, are for the other checks.
static size_t keep_answered(const tl_call *call, const void **inputs, size_t count,
                            tl_answer *answers) {
    double deadline = clock_seconds() + 10 * PATIENCE_ALONE;
    guard_of(call)->patience = PATIENCE_ALONE;
    size_t kept = 0;
    for (size_t i = 0; i < count && (kept < 2 || clock_seconds() < deadline); i++) {
        tl_solve(call, inputs[i], &answers[kept]);
        if (answers[kept].count > 0)
            inputs[kept++] = inputs[i];
    }
    return kept;
}

static const void *spoilt_case(const tl_call *call, const case_list *company, const void *input,
                               double seconds) {
    const void *inputs[COMPANY + 1] = {input};
    tl_answer answers[COMPANY + 1];
    size_t count = input != NULL, place = 0;
    for (size_t i = 0; i < company->count; i++)
        inputs[count++] = company->items[i];
    count = keep_answered(call, inputs, count, answers);
    if (count == 0 || (input && inputs[0] != input))
        return NULL;
    guard_of(call)->patience = PATIENCE_TOGETHER;
    paired_run run = {inputs, answers, count, input != NULL, .at_once = true, .seconds = seconds};
    if (!guard_pair_fails(call, &run, &place))
        return NULL;
    run.at_once = false;
    run.seconds *= 2;
    return guard_pair_fails(call, &run, &(size_t){0}) ? NULL : inputs[place];
}

bool sharing_spoils(const tl_call *call, const case_list *company, const void *input,
                    double seconds) {
    return spoilt_case(call, company, input, seconds);
}

const void *sharing_find(const tl_call *call, const case_list *company) {
    return spoilt_case(call, company, NULL, SEARCH_SECONDS);
}
