// Describes, splits and reshapes the cases of a built-in problem.
#include "problem/builtin/parts.h"

#include "base/translation.h"

#include <string.h>

enum { LEAST_SIDE = 3, SEED_OF_STEPS = 1 };

void builtin_list_traits(const case_traits *traits, problem_model *problem) {
    builtin_state *shared = problem->own;
    for (const case_trait *trait = traits->traits; trait->name; trait++)
        shared->traits[problem->trait_count++] = (problem_trait){trait->name, _(trait->clause)};
    problem->traits = shared->traits;
    problem->cases_word = _(traits->cases_word);
}

uint64_t builtin_traits(problem_context *context, const test_case *item) {
    const builtin_context *own = builtin_take_case(context, item);
    return own->builtin->lab->traits->traits_of(own->problem, own->input);
}

void builtin_describe_effort(problem_context *context, const test_case *item, tl_text *out) {
    const builtin_context *own = builtin_take_case(context, item);
    own->builtin->lab->traits->describe_effort(own->input, out);
}

work_outcome builtin_separate(problem_context *context, const test_case *whole, test_cases *parts) {
    builtin_context *own = context->own;
    tl_error flaw = {0};
    tl_scanner *scanner =
        tl_scanner_of_memory(tl_text_span(&whole->input), tl_text_string(&whole->name), &flaw);
    g_autofree void *input = tl_case_new(own->problem);
    g_auto(test_case) part = {0};
    while (tl_scan_more(scanner) && own->problem->read(scanner, input)) {
        builtin_give_case(own, input, "", &part);
        test_cases_add(parts, &part);
    }
    tl_scanner_close(scanner);
    tl_text_add(&context->why, flaw.message);
    if (parts->count < 2) // Text after one case is best told of as that.
        return WORK_SKIPPED;
    return flaw.kind == TL_NO_ERROR ? WORK_DONE : WORK_REJECTED;
}

work_outcome builtin_split(problem_context *context, const test_case *item, size_t part,
                           test_case *out) {
    builtin_context *own = builtin_take_case(context, item);
    const case_traits *traits = own->builtin->lab->traits;
    if (!traits->split)
        return WORK_SKIPPED;
    g_autofree void *single = tl_case_new(own->problem);
    if (!traits->split(own->input, part, single))
        return WORK_REJECTED;
    builtin_give_case(own, single, "part", out);
    return WORK_DONE;
}

bool builtin_shape(problem_context *context, const test_case *item, grid_shape *shape) {
    const builtin_context *own = builtin_take_case(context, item);
    const case_traits *traits = own->builtin->lab->traits;
    if (!traits->grid_size)
        return false;
    tl_size size = traits->grid_size(own->input);
    *shape = (grid_shape){size.rows, size.columns};
    return true;
}

// The first way of padding that keeps the answer, or else the first of all.
work_outcome builtin_square(problem_context *context, const test_case *item, test_case *out) {
    builtin_context *own = builtin_take_case(context, item);
    const case_traits *traits = own->builtin->lab->traits;
    if (!traits->square)
        return WORK_SKIPPED;
    g_autofree void *padded = tl_case_new(own->problem);
    for (int way = 0; way <= SQUARING_WAYS; way++) {
        tl_answer answer;
        traits->square(own->input, way % SQUARING_WAYS, padded);
        tl_solve(&own->fastest, padded, &answer);
        if (tl_answer_agrees(own->problem, padded, &own->answer, &answer))
            break;
    }
    builtin_give_case(own, padded, "squared", out);
    return WORK_DONE;
}

// 3, 5, 7, 11, 15, 23, 31, 47: two sides to a doubling, each with a middle cell.
static int next_side(int side) {
    return side + (1 << (30 - __builtin_clz((unsigned)side + 1)));
}

// Sizes rise to that of the case in hand; after that they are zero.
static tl_size size_number(const builtin_context *own, size_t number) {
    const problem_lab *lab = own->builtin->lab;
    const case_traits *traits = lab->traits;
    tl_size below = {0, 0};
    for (int side = LEAST_SIDE;; side = next_side(side)) {
        tl_size size = traits->size_within ? traits->size_within(own->input, side)
                                           : size_cut_to(traits->grid_size(own->input), side);
        if (size.rows == below.rows && size.columns == below.columns)
            return (tl_size){0, 0};
        if (!lab->size_objection(size) && number-- == 0)
            return size;
        below = size;
    }
}

static const case_family *family_of(const problem_lab *lab, const test_case *item) {
    for (const case_family *family = lab->families; family->name; family++)
        if (strcmp(family->name, tl_text_string(&item->name)) == 0)
            return family;
    return lab->families;
}

// At each size come the plain families, and then the case's own.
work_outcome builtin_grow(problem_context *context, const test_case *item, size_t step,
                          test_case *out) {
    builtin_context *own = builtin_take_case(context, item);
    const problem_lab *lab = own->builtin->lab;
    size_t plain = 0;
    while (lab->traits->plain_families[plain].name)
        plain++;
    case_request request = {own->problem, TIER_MEDIUM, size_number(own, step / (plain + 1))};
    if (!request.size.rows)
        return WORK_REJECTED;
    const case_family *family = &lab->traits->plain_families[step % (plain + 1)];
    if (!family->name)
        family = family_of(lab, item);
    dice random = dice_for(SEED_OF_STEPS, step);
    g_autofree void *made = tl_case_new(own->problem);
    while (!family->make(&request, &random, made))
        family = lab->families;
    builtin_give_case(own, made, family->name, out);
    return WORK_DONE;
}
