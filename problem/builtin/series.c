// The series of cases of a built-in problem.
#include "problem/builtin/parts.h"

enum {
    TINY_ONES = 16,
    SMALL_ONES = 48,
    FULL_EVERY_AT_FIRST = 8,
    OBLONG_EVERY = 16,
    ROOM_SIDE = 31
};
enum { PLAIN_ONES = 8, RECORDS = 3, TRIES_AT_FULL_SIZE = 2 };

// Family number `turn` among those aimed at slow programs, or NULL.
static const case_family *full_size_family(const problem_lab *lab, uint64_t turn) {
    for (const case_family *family = lab->families; family->name; family++)
        if (family->use == AT_FULL_SIZE && turn-- == 0)
            return family;
    return NULL;
}

// Wide and tall in turn.
static void plan_oblong(case_plan *plan, uint64_t turn) {
    const problem_lab *lab = plan->builtin->lab;
    plan->size = turn % 2 ? (tl_size){lab->oblong.columns, lab->oblong.rows} : lab->oblong;
    for (const case_family *family = lab->families; family->name; family++)
        if (family->make == lab->make_with_answer)
            plan->family = family;
}

// A search that comes back to its states blows up on these, where it takes no long wait to tell.
static const case_family *make_plain_room(const builtin_context *own, case_draw draw) {
    const problem_lab *lab = own->builtin->lab;
    case_request request = {own->problem, TIER_MEDIUM, {ROOM_SIDE, ROOM_SIDE}};
    dice random = dice_for(draw.seed, draw.index);
    const case_family *family = lab->traits->plain_families;
    bool made = family->name && !lab->size_objection(request.size) &&
                family->make(&request, &random, own->input);
    return made ? family : NULL;
}

// Small cases first. Then each family of full size has an early turn, so that even a program that
// manages only a few hundred cases meets them; after that the mix is that of `gen`, with some
// oblong cases added.
static const case_family *make_for_search(const builtin_context *own, case_draw draw) {
    case_plan plan = {.builtin = own->builtin, .seed = draw.seed};
    const case_family *family = draw.index == SMALL_ONES - 1 ? make_plain_room(own, draw) : NULL;
    if (draw.index >= SMALL_ONES) {
        uint64_t later = draw.index - SMALL_ONES;
        if (later % FULL_EVERY_AT_FIRST == 0)
            plan.family = full_size_family(own->builtin->lab, later / FULL_EVERY_AT_FIRST);
        else if (later % OBLONG_EVERY == OBLONG_EVERY - 1 && own->builtin->lab->oblong.rows)
            plan_oblong(&plan, later / OBLONG_EVERY);
        family = generate_case(&plan, draw.index, own->input, &(tl_error){0});
    }
    size_tier tier = draw.index < TINY_ONES ? TIER_TINY : TIER_SMALL;
    return family ? family
                  : generate_in_tier(own->builtin, draw.seed, draw.index, tier, own->input);
}

// The least case is what is left when every shrink step is taken.
static void make_smallest(const builtin_context *own, uint64_t seed) {
    g_autofree void *simpler = tl_case_new(own->problem);
    generate_in_tier(own->builtin, seed, 0, TIER_TINY, own->input);
    size_t step = 0;
    for (step_outcome outcome;
         (outcome = own->builtin->lab->shrink(own->input, step++, simpler)) != STEPS_ENDED;) {
        if (outcome == STEP_TAKEN) {
            tl_case_copy(own->problem, own->input, simpler);
            step = 0;
        }
    }
}

// The uniform cases share one stream of random numbers, so those before are made on the way.
static bool make_uniform(const builtin_context *own, uint64_t seed, uint64_t number) {
    dice random = dice_for(seed, UINT64_MAX);
    bool made = false;
    for (uint64_t i = 0; i <= number; i++) {
        size_tier tier = i < PLAIN_ONES ? (size_tier)(TIER_SMALL + i % 2) : TIER_FULL;
        case_request request = {.problem = own->problem, .tier = tier};
        made = own->builtin->lab->families->make(&request, &random, own->input);
    }
    return made;
}

static work_outcome give_landmark(builtin_context *own, bool made, const char *name,
                                  const char *purpose, test_case *out) {
    if (!made)
        return WORK_SKIPPED;
    builtin_give_case(own, own->input, name, out);
    out->purpose = purpose;
    return WORK_DONE;
}

static bool make_extreme(const builtin_context *own, const extreme_case *extreme, dice random) {
    case_maker *make = extreme->make
                           ? extreme->make
                           : family_find(own->builtin, extreme->family, &(tl_error){0})->make;
    case_request request = {.problem = own->problem, .tier = TIER_FULL, .size = extreme->size};
    return make(&request, &random, own->input);
}

// The hard cases of the corpus are not among these: they were made from the faults, and a suite
// that is chosen without knowing one fault must owe nothing to it.
static work_outcome make_landmark(builtin_context *own, case_draw draw, test_case *out) {
    const problem_lab *lab = own->builtin->lab;
    uint64_t number = draw.index;
    if (number-- == 0) {
        make_smallest(own, draw.seed);
        return give_landmark(own, true, "smallest", "boundary", out);
    }
    if (number <= PLAIN_ONES)
        return give_landmark(own, make_uniform(own, draw.seed, number), lab->families->name,
                             number < PLAIN_ONES ? "plain" : "largest", out);
    number -= PLAIN_ONES + 1;
    for (uint64_t turn = 0; full_size_family(lab, turn); turn++, number -= TRIES_AT_FULL_SIZE) {
        case_plan plan = {
            .builtin = own->builtin, .seed = draw.seed, .family = full_size_family(lab, turn)};
        if (number < TRIES_AT_FULL_SIZE)
            return give_landmark(own, generate_case(&plan, number, own->input, &(tl_error){0}),
                                 plan.family->name, "largest", out);
    }
    for (const extreme_case *extreme = lab->extremes; extreme->name; extreme++)
        if (number-- == 0)
            return give_landmark(own, make_extreme(own, extreme, dice_for(~draw.seed, draw.index)),
                                 extreme->name, "extreme", out);
    const case_list *known = &own->shared->known;
    if (!lab->exhaustive || number >= RECORDS || known->count < RECORDS)
        return WORK_REJECTED;
    tl_case_copy(own->problem, own->input, known->items[known->count - RECORDS + number]);
    return give_landmark(own, true, "record", "deepest", out);
}

work_outcome builtin_generate(problem_context *context, case_draw draw, test_case *out) {
    builtin_context *own = context->own;
    const case_list *fixed = &own->shared->fixed;
    case_plan plan = own->shared->plan;
    plan.seed = draw.seed;
    const case_family *family = NULL;
    tl_text_truncate(&own->text, 0); // The case in hand is about to be overwritten.
    switch (draw.series) {
    case DRAW_FIXED:
        if (draw.index >= fixed->count)
            return WORK_REJECTED;
        builtin_give_case(own, fixed->items[draw.index], "corpus", out);
        return WORK_DONE;
    case DRAW_LANDMARK:
        return make_landmark(own, draw, out);
    case DRAW_SEARCH:
    case DRAW_MIX:
        family = draw.series == DRAW_SEARCH && !builtin_is_narrowed(&plan)
                     ? make_for_search(own, draw)
                     : generate_case(&plan, draw.index, own->input, &context->error);
        break;
    case DRAW_TINY:
    case DRAW_SMALL:
    case DRAW_MEDIUM:
        family = generate_in_tier(own->builtin, draw.seed, draw.index,
                                  (size_tier)(TIER_TINY + (draw.series - DRAW_TINY)), own->input);
    }
    if (!family)
        return WORK_BROKEN;
    builtin_give_case(own, own->input, family->name, out);
    return WORK_DONE;
}
