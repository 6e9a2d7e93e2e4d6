// The corpus entries of a problem folder. An entry is a tape, which its generator replays:
//
//     tape SEED FOCUS NAME-OF-THE-GENERATOR
//     VALUE BOUND
//     ...
//
// or, where a validator or a description can vouch for it, the case itself.
#include "problem/generated/operations.h"

#include "cases/tape/mutate.h"
#include "problem/described/values.h"
#include "problem/generated/generator.h"
#include "runner/support/tape/format.h"
#include "system/files.h"

#include "cases/tape/tape.h"
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

// How often a generator's case is changed as values, which can go beyond the generator's ranges.
enum { PERCENT_AS_VALUES = 10 };
static const char TAPE_MARK[] = "tape ";

typedef struct {
    case_recipe recipe;
    size_t focus;
    tl_text tape;
} taped_entry;

static void taped_entry_free(taped_entry *entry) {
    tl_text_free(&entry->tape);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(taped_entry, taped_entry_free)

static void write_tape(const problem_programs *shared, const test_case *item, size_t focus,
                       tl_text *entry) {
    case_recipe recipe = recipe_of(item);
    tl_text_truncate(entry, 0);
    tl_text_format(entry, "%s%u %zu %s\n", TAPE_MARK, recipe.seed, focus,
                   path_last_part(shared->generators.items[recipe.number].path));
    for (tl_span rest = recipe_tape(item); rest.length; span_advance(&rest, sizeof(tape_choice))) {
        tape_choice choice;
        memcpy(&choice, rest.data, sizeof choice);
        tl_text_format(entry, "%" PRIu64 " %" PRIu64 "\n", choice.value, choice.bound);
    }
}

static bool take_number(tl_span *rest, uint64_t most, uint64_t *number) {
    tl_span word = tl_span_word(rest);
    *number = 0;
    for (size_t i = 0; i < word.length; i++)
        if (!isdigit((unsigned char)word.data[i]) || __builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, word.data[i] - '0', number))
            return false;
    return word.length && *number <= most;
}

static bool find_generator(const problem_programs *shared, tl_span name, uint32_t *number) {
    for (*number = 0; *number < shared->generators.count; ++*number)
        if (tl_span_equal(name,
                          string_span(path_last_part(shared->generators.items[*number].path))))
            return true;
    return false;
}

// Version control may have changed the ends of lines.
static tl_span without_end_blanks(tl_span text) {
    while (text.length && isspace((unsigned char)text.data[text.length - 1]))
        text.length--;
    return text;
}

static bool parse_tape(const problem_programs *shared, tl_span entry, taped_entry *out) {
    if (!span_starts_with(entry, TAPE_MARK))
        return false;
    span_advance(&entry, strlen(TAPE_MARK));
    entry = without_end_blanks(entry);
    tl_span head = without_end_blanks(tl_span_line(&entry));
    uint64_t seed = 0, focus = 0;
    if (!take_number(&head, INT32_MAX, &seed) || !take_number(&head, MOST_CHOICES, &focus))
        return false;
    span_advance(&head, 1);
    out->recipe = (case_recipe){.origin = FROM_GENERATOR, .seed = (uint32_t)seed};
    out->focus = focus;
    for (int count = 0; entry.length; count++) {
        tl_span line = tl_span_line(&entry);
        tape_choice choice;
        if (count == MOST_CHOICES || !take_number(&line, UINT64_MAX, &choice.value) ||
            !take_number(&line, UINT64_MAX, &choice.bound) || choice.value >= choice.bound)
            return false;
        tl_text_append(&out->tape, (const char *)&choice, sizeof choice);
    }
    return find_generator(shared, head, &out->recipe.number);
}

static work_outcome replay(problem_context *context, const taped_entry *entry, test_case *out) {
    tl_span tape = tl_text_span(&entry->tape);
    work_outcome outcome = generator_run(context, entry->recipe, tape.length ? &tape : NULL, out);
    if (outcome != WORK_DONE)
        return outcome;
    outcome = description_admits(context, tl_text_span(&out->input))
                  ? made_text_judge(context, tl_text_span(&out->input))
                  : WORK_REJECTED;
    if (outcome == WORK_SKIPPED)
        return out->input.length ? WORK_DONE : WORK_REJECTED;
    return outcome;
}

bool generated_write_entry(problem_context *context, const test_case *item, tl_text *entry) {
    const problem_programs *shared = programs_of(context);
    bool is_editable = values_may_be_edited(context->problem);
    bool is_taped =
        recipe_of(item).origin == FROM_GENERATOR && (recipe_tape(item).length || !is_editable);
    if (is_taped)
        write_tape(shared, item, 0, entry);
    else
        text_set(entry, tl_text_span(&item->input));
    return is_taped || is_editable;
}

work_outcome generated_read_entry(problem_context *context, tl_span entry, test_case *out) {
    g_auto(taped_entry) taped = {0};
    return parse_tape(programs_of(context), entry, &taped) ? replay(context, &taped, out)
                                                           : text_to_case(context, entry, out);
}

size_t generated_count_parts(problem_context *context, tl_span entry) {
    g_auto(taped_entry) taped = {0};
    return parse_tape(programs_of(context), entry, &taped) ? choice_count(&taped.tape)
                                                           : described_count_parts(context, entry);
}

static work_outcome mutate_as_values(problem_context *context, tl_span text, entry_mutation how,
                                     tl_text *entry, test_case *out) {
    how.parent = text;
    work_outcome outcome = described_mutate(context, &how, out);
    if (outcome == WORK_DONE)
        text_set(entry, tl_text_span(&out->input));
    return outcome;
}

static work_outcome mutate_as_tape(problem_context *context, taped_entry *parent,
                                   const entry_mutation *how, dice *random, tl_text *entry,
                                   test_case *out) {
    const problem_programs *shared = programs_of(context);
    g_auto(taped_entry) partner = {0};
    tape_mutation edit = {string_span(""), how->words, how->focus ? how->focus : parent->focus,
                          random};
    if (parse_tape(shared, how->partner, &partner) &&
        partner.recipe.number == parent->recipe.number)
        edit.partner = tl_text_span(&partner.tape);
    if (how->parts && how->drops)
        tape_drop(&parent->tape, how->marked, random);
    else if (how->parts)
        tape_redraw(&parent->tape, how->marked, random);
    else
        tape_mutate(&parent->tape, &edit);
    work_outcome outcome = replay(context, parent, out);
    if (outcome == WORK_DONE)
        write_tape(shared, out, edit.focus, entry);
    return outcome;
}

work_outcome generated_mutate_entry(problem_context *context, const entry_mutation *how,
                                    tl_text *entry, test_case *out) {
    const problem_programs *shared = programs_of(context);
    dice random = {how->seed};
    g_auto(taped_entry) parent = {0};
    if (!parse_tape(shared, how->parent, &parent))
        return mutate_as_values(context, how->parent, *how, entry, out);
    if (!values_may_be_edited(context->problem) || how->parts ||
        !roll_percent(&random, PERCENT_AS_VALUES))
        return parent.tape.length ? mutate_as_tape(context, &parent, how, &random, entry, out)
                                  : WORK_REJECTED;
    work_outcome outcome = replay(context, &parent, out);
    return outcome == WORK_DONE
               ? mutate_as_values(context, tl_text_span(&out->input), *how, entry, out)
               : outcome;
}
