#include "problem/generated/source.h"

#include "problem/generated/generator.h"
#include "problem/generated/growth.h"
#include "problem/generated/operations.h"

enum { POOL_SIZE = 400 };

static const case_source SOURCE = {
    .generate = generated_draw,
    .validate = validator_take_saved,
    .write_entry = generated_write_entry,
    .read_entry = generated_read_entry,
    .mutate_entry = generated_mutate_entry,
    .add_notes = note_unrepeatable_generators,
    .count_parts = generated_count_parts,
    .shrink = generated_shrink,
    .admit = generated_admit,
    .features = generated_features,
    .split = generated_split,
    .shape = generated_shape,
    .grow = generated_grow,
};

void problem_use_generators(problem_model *problem) {
    problem->source = &SOURCE;
    problem->generates = problem_program(problem, ROLE_GENERATOR);
    problem->validates = problem_program(problem, ROLE_VALIDATOR);
    problem->pool_size = POOL_SIZE;
}
