#include "fuzz/generate.h"

#include "base/memory.h"
#include "base/translation.h"

// Effort is counted in bytes of cases made, not in time, so that a search always ends the same way.
enum { SEARCH_EFFORT = 24 << 20, LEAST_EFFORT_OF_A_TRY = 256, FAILED_TRIES = 8 };

tl_size choose_size(const case_request *request, dice *random, int least,
                    const int most[TIER_COUNT]) {
    if (request->size.rows)
        return request->size;
    int top = most[request->tier] > least ? most[request->tier] : least;
    tl_size size = {top, top};
    if (request->tier != TIER_FULL) {
        size.rows = roll_between(random, least, top);
        size.columns = roll_between(random, least, top);
    }
    return size;
}

static case_request case_request_of(const case_plan *plan, size_tier tier) {
    return (case_request){plan->builtin->problem, tier, plan->size, plan->has_answer, plan->answer};
}

bool plan_check(const case_plan *plan, tl_error *error) {
    const problem_lab *lab = plan->builtin->lab;
    const char *objection = plan->size.rows ? lab->size_objection(plan->size) : NULL;
    if (objection)
        return TL_FAIL(error, TL_BAD_INPUT, "no case has the size %dx%d: %s", plan->size.rows,
                       plan->size.columns, _(objection));
    case_request request = case_request_of(plan, TIER_FULL);
    tl_text why = {0};
    if (plan->has_answer && lab->rules_out && lab->rules_out(&request, &why))
        tl_error_set(error, TL_BAD_INPUT, "no case has the answer %d: %s", plan->answer,
                     tl_text_string(&why));
    tl_text_free(&why);
    return error->kind == TL_NO_ERROR;
}

static size_tier choose_tier(const problem_lab *lab, dice *random) {
    if (roll_below(random, lab->full_size_every) == 0)
        return TIER_FULL;
    return (size_tier)roll_below(random, TIER_FULL);
}

// At least a fifth of the mix is uniform: directed families miss mistakes that nobody thought of.
static const case_family *choose_family(const problem_lab *lab, size_tier tier, dice *random) {
    int count = 0;
    while (lab->families[count].name)
        count++;
    if (roll_percent(random, 20))
        return lab->families;
    for (;;) {
        const case_family *family = &lab->families[roll_below(random, count)];
        if (family->use == AT_ANY_SIZE || (family->use == AT_FULL_SIZE && tier == TIER_FULL))
            return family;
    }
}

static const case_family *make_mixed(const problem_lab *lab, const case_request *request,
                                     dice *random, void *input) {
    const case_family *family = choose_family(lab, request->tier, random);
    while (!family->make(request, random, input))
        family = lab->families;
    return family;
}

const case_family *generate_in_tier(const builtin_problem *builtin, uint64_t seed, uint64_t index,
                                    size_tier tier, void *input) {
    dice random = dice_for(seed, index);
    case_request request = {.problem = builtin->problem, .tier = tier};
    return make_mixed(builtin->lab, &request, &random, input);
}

static const case_family *make_one(const case_plan *plan, dice *random, void *input) {
    const problem_lab *lab = plan->builtin->lab;
    case_request request = case_request_of(plan, choose_tier(lab, random));
    if (!plan->family)
        return make_mixed(lab, &request, random, input);
    for (int tries = 0; tries < FAILED_TRIES; tries++) {
        if (plan->family->use != AT_ANY_SIZE)
            request.tier = TIER_FULL;
        if (plan->family->make(&request, random, input))
            return plan->family;
        request.tier = choose_tier(lab, random);
    }
    return NULL;
}

static long long miss_of(const case_plan *plan, const tl_call *call, const void *input) {
    tl_answer answer;
    tl_solve(call, input, &answer);
    return llabs((long long)answer.values[0] - plan->answer);
}

// Fresh cases, and where no family was named, also mutations of the nearest so far.
static const case_family *search_for_answer(const case_plan *plan, dice *random, void *nearest) {
    const tl_problem *problem = plan->builtin->problem;
    const problem_lab *lab = plan->builtin->lab;
    tl_call call = tl_call_open(problem, tl_fastest_solver(problem));
    void *trial = tl_case_new(problem);
    const case_family *family = NULL;
    long long least_miss = -1;
    for (size_t effort = 0; effort < SEARCH_EFFORT && least_miss != 0;) {
        const case_family *made = family;
        if (family && !plan->family && roll_percent(random, 75)) {
            tl_case_copy(problem, trial, nearest);
            lab->mutate(trial, random);
        } else if (!(made = make_one(plan, random, trial))) {
            break;
        }
        effort += problem->case_size(trial) + LEAST_EFFORT_OF_A_TRY;
        tl_size size = lab->size_of(trial);
        if (plan->size.rows && (size.rows != plan->size.rows || size.columns != plan->size.columns))
            continue;
        long long miss = miss_of(plan, &call, trial);
        if (least_miss < 0 || miss <= least_miss) {
            least_miss = miss;
            family = made;
            tl_case_copy(problem, nearest, trial);
        }
    }
    free(trial);
    tl_call_close(&call);
    return least_miss == 0 ? family : NULL;
}

const case_family *generate_case(const case_plan *plan, uint64_t index, void *input,
                                 tl_error *error) {
    static const case_family exact = {.name = "exact"};
    const problem_lab *lab = plan->builtin->lab;
    dice random = dice_for(plan->seed, index);
    const case_family *family = NULL;
    if (!plan->has_answer) {
        family = make_one(plan, &random, input);
    } else if (lab->make_with_answer &&
               (!plan->family || plan->family->make == lab->make_with_answer)) {
        case_request request = case_request_of(plan, choose_tier(lab, &random));
        family = lab->make_with_answer(&request, &random, input) ? &exact : NULL;
    } else {
        family = search_for_answer(plan, &random, input);
    }
    if (family)
        return family;
    tl_text wish = {0};
    if (plan->family)
        tl_text_format(&wish, _(" of the family %s"), plan->family->name);
    if (plan->size.rows)
        tl_text_format(&wish, _(" at %dx%d"), plan->size.rows, plan->size.columns);
    if (plan->has_answer)
        tl_text_format(&wish, _(" with the answer %d"), plan->answer);
    // Translators: one to three of " of the family %s", " at %dx%d" and " with the answer %d".
    tl_error_set(error, TL_BAD_INPUT, "found no case%s; there may be none", tl_text_string(&wish));
    tl_text_free(&wish);
    return NULL;
}

bool exhaustive_size_check(const builtin_problem *builtin, tl_size size, tl_error *error) {
    if (!builtin->lab->exhaustive)
        return TL_FAIL(error, TL_BAD_INPUT, "this command is for the marble problems, not for %s",
                       builtin->problem->id);
    return plan_check(&(case_plan){.builtin = builtin, .size = size}, error);
}
