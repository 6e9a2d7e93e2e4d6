// What a problem has decides where its cases come from:
//
//     a description            from it, and in turn from any generator
//     a generator              from it; with a validator, also from a draft of its cases
//     tests and a validator    from a draft of the tests
//     tests alone              likewise, but as a guess, and only for a command that allows one
#include "problem/generated/source.h"

#include "problem/described/doubt.h"
#include "problem/described/drawing.h"
#include "problem/described/model.h"
#include "problem/described/shrinking.h"
#include "problem/described/values.h"
#include "problem/generated/generator.h"
#include "problem/generated/operations.h"

#include "base/memory.h"
#include "problem/described/subtasks.h"
#include "problem/generated/ahead.h"
#include "system/files.h"
#include <string.h>

enum { POOL_SIZE = 400 };

static work_outcome keep_within_where(problem_context *context, const test_case *item) {
    if (!context->problem->where || description_admits(context, tl_text_span(&item->input)))
        return WORK_DONE;
    text_set(&context->why, string_span(_("a generator's case lies outside --where")));
    return WORK_SKIPPED;
}

static work_outcome make_fixed(problem_context *context, uint64_t index, test_case *out) {
    const problem_programs *shared = programs_of(context);
    if (index >= context->problem->fixed_count)
        return WORK_REJECTED;
    if (index >= shared->stored.count) {
        work_outcome outcome =
            generator_make_single(context, (uint32_t)(index - shared->stored.count), out);
        return outcome == WORK_DONE ? keep_within_where(context, out) : outcome;
    }
    test_case_copy(out, &shared->stored.items[index]);
    return validator_require_legal(context, out);
}

static bool description_leads(const problem_programs *shared) {
    return !shared->generators.count || (shared->inputs.whole && !shared->use.keeps_to_generators);
}

static work_outcome make_landmark(problem_context *context, case_draw draw, test_case *out) {
    const problem_programs *shared = programs_of(context);
    size_t fixed_count = context->problem->fixed_count;
    if (draw.index < fixed_count) {
        work_outcome outcome = make_fixed(context, draw.index, out);
        out->purpose = "fixed";
        return outcome;
    }
    draw.index -= fixed_count;
    if (!context->problem->generates || (!description_leads(shared) && !shared->validator))
        return WORK_REJECTED;
    return described_generate(context, draw, out);
}

static work_outcome make_by_generator(problem_context *context, case_draw draw, test_case *out) {
    const problem_programs *shared = programs_of(context);
    work_outcome outcome = generator_make_case(context, draw, out);
    if (outcome != WORK_DONE || shared->inputs.whole)
        return outcome == WORK_DONE ? keep_within_where(context, out) : outcome;
    if (draw.series != DRAW_SEARCH || !shared->validator || !search_grows_case(draw))
        return WORK_DONE;
    return described_grow_generated(context, draw, out) == WORK_BROKEN ? WORK_BROKEN : WORK_DONE;
}

// A description that leads takes turns with any generators.
static case_making making_of(const problem_model *problem, case_draw draw) {
    const problem_programs *shared = problem->own;
    if (draw.series == DRAW_FIXED || draw.series == DRAW_LANDMARK || !problem->generates)
        return (case_making){MADE_OTHERWISE, draw};
    if (!description_leads(shared))
        return (case_making){MADE_BY_GENERATOR, draw};
    bool is_generators_turn = shared->generators.count && draw.index % 2 == 0;
    draw.index /= shared->generators.count ? 2 : 1;
    return (case_making){is_generators_turn ? MADE_BY_GENERATOR : MADE_BY_DESCRIPTION, draw};
}

static work_outcome generate(problem_context *context, case_draw draw, test_case *out) {
    if (draw.group)
        return described_generate(context, draw, out);
    if (draw.series == DRAW_FIXED)
        return make_fixed(context, draw.index, out);
    if (draw.series == DRAW_LANDMARK)
        return make_landmark(context, draw, out);
    case_making making = making_of(context->problem, draw);
    if (making.maker == MADE_OTHERWISE)
        return WORK_REJECTED;
    if (making.maker == MADE_BY_GENERATOR) {
        work_outcome outcome = make_by_generator(context, making.draw, out);
        if (outcome != WORK_SKIPPED || !description_leads(programs_of(context)))
            return outcome;
        making.draw.series = DRAW_SMALL;
    }
    return described_generate(context, making.draw, out);
}

static size_t generate_ahead(problem_context *context, batched_case *cases, size_t count) {
    g_autofree case_making *makings = tl_allocate(count, sizeof *makings);
    for (size_t i = 0; i < count; i++)
        makings[i] = making_of(context->problem, cases[i].draw);
    return cases_make_ahead(context, makings, cases, count);
}

static bool exhausted(problem_context *context, uint64_t count, tl_text *sentence) {
    const problem_programs *shared = programs_of(context);
    return description_leads(shared) &&
           described_exhausted(context, shared->generators.count ? count / 2 : count, sentence);
}

// Whoever names a case vouches for it, unless it is an earlier finding.
static work_outcome validate(problem_context *context, test_case *item) {
    const problem_programs *shared = programs_of(context);
    work_outcome outcome = validator_take_saved(context, item);
    g_autofree char *folder = path_folder(tl_text_string(&item->name));
    if (problem_may_have_stored(context->problem, folder) &&
        (shared->inputs.whole || !problem_program(context->problem, ROLE_GENERATOR)))
        recipe_set(item, (case_recipe){.origin = FROM_USER, .may_be_illegal = true});
    return outcome;
}

// A command that has the tests to go on with does without a draft.
static bool prepare_draft(problem_model *problem, int needs, tl_error *error) {
    tl_error unfit = {0};
    if (tests_can_be_drafted(problem, &unfit))
        return true;
    problem->generates = ((problem_programs *)problem->own)->guesses = false;
    if (!(needs & NEEDS_FIXED))
        return TL_FAIL(error, TL_BAD_INPUT,
                       "%s: has no generator, and no draft fits its samples: %s", problem->id,
                       unfit.message);
    list_add_format(&problem->notes,
                    _("no draft fits the samples, so no other cases are tried; write the "
                      "statement's input section into input.spec: %s"),
                    unfit.message);
    return true;
}

static bool prepare(problem_model *problem, int needs, tl_error *error) {
    problem_programs *shared = problem->own;
    shared->inputs.reach.is_heeded = ((needs & NEEDS_ANSWERS) || shared->guesses) &&
                                     shared->references.count && !shared->interactor;
    if (needs & NEEDS_GENERATED)
        note_unrepeatable_generators(problem);
    if (problem->spec_path)
        return description_prepare(problem, needs, error) &&
               (needs == NEEDS_VALIDATION || suspected_rules_find(problem, error)) &&
               subtasks_prepare(problem, error);
    return !(needs & NEEDS_GENERATED) || !problem->generates || shared->generators.count ||
           prepare_draft(problem, needs, error);
}

static const case_source SOURCE = {
    .generate = generate,
    .validate = validate,
    .write_entry = generated_write_entry,
    .read_entry = generated_read_entry,
    .mutate_entry = generated_mutate_entry,
    .prepare = prepare,
    .generate_ahead = generate_ahead,
    .mutate_entries = generated_mutate_entries,
    .doubt = described_doubt,
    .exhausted = exhausted,
    .read_values = described_read_values,
    .write_values = described_write_values,
    .shrink = generated_shrink,
    .admit = generated_admit,
    .groups = subtasks_of_case,
    .features = generated_features,
    .grow = described_resize,
};

bool problem_choose_source(problem_model *problem, tl_error *error) {
    problem_programs *shared = problem->own;
    bool has_tests_alone = !problem->spec_path && !shared->generators.count &&
                           problem_test_count(problem) && !problem->has_no_input;
    shared->guesses = has_tests_alone && !shared->validator && shared->use.may_guess &&
                      shared->references.count && !shared->interactor;
    // A case that has passed only some of the validators may be illegal.
    bool is_vouched_for =
        shared->validator && !(problem->package && problem->package->unused_validators.count &&
                               problem_convention_of(problem, shared->validator->path));
    bool drafts = has_tests_alone && is_vouched_for && !shared->use.keeps_to_tests &&
                  (shared->use.may_guess || problem_can_answer(problem));
    shared->inputs.run_generator = generator_make_case;
    problem->source = &SOURCE;
    problem->generates =
        problem->spec_path || shared->generators.count || shared->guesses || drafts;
    problem->validates = problem->spec_path || shared->validator;
    problem->pool_size = POOL_SIZE;
    if (problem->spec_path)
        return description_read(problem, error);
    if (problem->groups.go_by_rules)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "%s: the rules of groups need a description, and there is no input.spec; "
                       "`tiltlab draft --out input.spec` writes one to start from",
                       problem->id);
    return !problem->where ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "--where adds a rule to a description, and there is none. Give one with "
                   "--spec; `tiltlab draft --out input.spec` writes one to start from");
}
