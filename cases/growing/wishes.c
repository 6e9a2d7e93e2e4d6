#include "cases/growing/wishes.h"

#include "base/random.h"

static bool is_tree(const field *role) {
    return role->starts_edge || role->ends_edge || role->names_parent;
}

static fill faithful_pattern(const model *shape, const field *role) {
    if (role->kind == FIELD_WORD && shape->parts[role->part].across.letters)
        return FILL_PAD;
    if (role->kind == FIELD_WORD)
        return role->distinct ? FILL_NEAR_BOTTOM : FILL_CYCLE;
    if (role->least < role->most && (role->ascending || role->descending))
        return role->ascending ? FILL_ASCENDING : FILL_DESCENDING;
    return role->distinct ? FILL_SHUFFLED : FILL_CYCLE;
}

static fill starting_pattern(const model *shape, const field *role, start manner) {
    const model_part *part = &shape->parts[role->part];
    bool is_scalar = part->source.is_heading && part->across.length.count == NOWHERE;
    if ((role->kind != FIELD_NUMBER && role->kind != FIELD_WORD) || is_scalar ||
        manner == START_COPIED)
        return FILL_CYCLE;
    if (role->is_permutation && (manner == START_TREES || !role->names_parent))
        return role->ascending && manner == START_FAITHFUL ? FILL_ASCENDING : FILL_SHUFFLED;
    if (is_tree(role))
        return FILL_TREE;
    if (manner == START_FAITHFUL)
        return faithful_pattern(shape, role);
    if (manner == START_DISTINCT)
        return role->kind == FIELD_WORD ? FILL_NEAR_BOTTOM : FILL_ASCENDING;
    if (manner == START_STRETCHED)
        return FILL_STRETCH;
    // Distinct numbers up to a count are a permutation, which no copy can stay.
    return role->distinct && role->ceiling != NOWHERE ? FILL_SHUFFLED : FILL_CYCLE;
}

void patterns_start(plan *design, start manner) {
    for (size_t i = 0; i < design->shape->field_count; i++)
        design->fields[i].pattern =
            starting_pattern(design->shape, &design->shape->fields[i], manner);
}

// The next best after a pattern that was refused; FILL_CYCLE ends the chain.
static fill second_choice(fill pattern) {
    switch (pattern) {
    case FILL_HIGHEST:
        return FILL_NEAR_TOP;
    case FILL_LOWEST:
        return FILL_NEAR_BOTTOM;
    case FILL_BOTH_ENDS:
    case FILL_RANDOM:
        return FILL_SHUFFLED;
    case FILL_NEAR_TOP:
    case FILL_SHUFFLED:
    case FILL_DESCENDING:
        return FILL_ASCENDING;
    default:
        return FILL_CYCLE;
    }
}

typedef struct {
    fill pattern;
    bool mixed, large;
} wish;

static fill wished_pattern(const plan *design, size_t index, wish wanted) {
    const field *role = &design->shape->fields[index];
    fill pattern = wanted.pattern, current = design->fields[index].pattern;
    if (role->kind != FIELD_NUMBER && role->kind != FIELD_WORD)
        return current;
    if (wanted.mixed) {
        dice random = dice_for(design->seed, index - role->ends_edge);
        pattern = (fill)roll_between(&random, FILL_HIGHEST, FILL_SHUFFLED);
    }
    bool is_range =
        (role->starts_edge && role->below_next) || (role->ends_edge && role[-1].below_next);
    // The widest range makes the most work, and the shape of a graph matters more than its numbers.
    if (wanted.large && is_range && pattern == FILL_HIGHEST)
        return role->starts_edge ? FILL_LOWEST : FILL_HIGHEST;
    if (wanted.large && current == FILL_TREE && !is_range && !wanted.mixed)
        return FILL_TREE;
    // Random numbers that have to be distinct would pass now, and collide at full size.
    if (wanted.large && pattern == FILL_RANDOM && role->distinct && role->kind == FIELD_NUMBER &&
        !is_tree(role))
        return FILL_SHUFFLED;
    bool is_ordering = pattern == FILL_ASCENDING || pattern == FILL_DESCENDING;
    return role->tokens.count == 1 && is_ordering && role->kind == FIELD_NUMBER ? FILL_HIGHEST
                                                                                : pattern;
}

// The two ends of an edge change together.
static void wish_for_field(growth *work, size_t index, const fill *wished) {
    field_plan *fields = work->design.fields;
    size_t last = index + work->design.shape->fields[index].starts_edge;
    fill before[] = {fields[index].pattern, fields[last].pattern};
    fill next[] = {wished[index], wished[last]};
    do {
        fields[index].pattern = next[0];
        fields[last].pattern = next[1];
        if ((next[0] == before[0] && next[1] == before[1]) || growth_is_legal(work))
            return;
        next[0] = second_choice(next[0]);
        next[1] = second_choice(next[1]);
    } while (next[0] != FILL_CYCLE && next[1] != FILL_CYCLE);
    fields[index].pattern = before[0];
    fields[last].pattern = before[1];
}

static void swap_patterns(plan *design, fill *others) {
    for (size_t i = 0; i < design->shape->field_count; i++) {
        fill own = design->fields[i].pattern;
        design->fields[i].pattern = others[i];
        others[i] = own;
    }
}

void patterns_wish(growth *work, fill pattern, bool mixed, bool large) {
    const model *shape = work->design.shape;
    fill *wished = tl_allocate(shape->field_count + 1, sizeof *wished);
    for (size_t i = 0; i < shape->field_count; i++)
        wished[i] = wished_pattern(&work->design, i, (wish){pattern, mixed, large});
    swap_patterns(&work->design, wished);
    if (!growth_is_legal(work)) {
        swap_patterns(&work->design, wished);
        // Twice, since a field may have to wait for a later one to make room.
        for (size_t turn = 0; turn < 2 * shape->field_count; turn++)
            if (!shape->fields[turn % shape->field_count].ends_edge)
                wish_for_field(work, turn % shape->field_count, wished);
    }
    free(wished);
}
