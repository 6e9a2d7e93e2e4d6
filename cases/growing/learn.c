// Finds the bounds of each field by changing one of its numbers in the small case, and the fields
// that those bounds depend on.
#include "cases/edits/patches.h"
#include "cases/growing/model.h"

typedef struct {
    model *shape;
    validation *asking;
    patch_list patches;
    tl_text text;
    size_t token; // The one that is being moved.
    bool downwards;
} learner;

static int64_t value_of(const learner *self, size_t token) {
    return self->shape->page->tokens[token].value;
}

static field *field_at(const learner *self, size_t token) {
    return &self->shape->fields[self->shape->field_of[token]];
}

static void set(learner *self, size_t token, int64_t value) {
    const text_token *number = &self->shape->page->tokens[token];
    patch_number(&self->patches, self->shape->page, token, value);
    // A real is written with a fraction of zeros, which keeps it within its bounds.
    for (size_t i = number->whole_length + 1; i < number->length; i++)
        patch_replace(&self->patches, number->start + i, number->start + i + 1, (tl_span){"0", 1});
}

static bool is_accepted(learner *self) {
    patches_apply(&self->patches, self->shape->page, &self->text);
    return validation_accepts(self->asking, tl_text_span(&self->text));
}

// The token across the diagonal of a symmetric square, or else the same one.
static size_t twin_of(const learner *self, size_t token) {
    const document *page = self->shape->page;
    const model_part *part = &self->shape->parts[field_at(self, token)->part];
    size_t column = token_column(page, token), first_line = part->source.first_line;
    if (!part->symmetric || !part_has_list(part) || column < part->across.column)
        return token;
    return token_at(page, first_line + column - part->across.column,
                    part->across.column + page->tokens[token].line - first_line);
}

// The columns that must stay above or below the token get out of its way.
static bool accepts_value(void *context, int64_t value) {
    learner *self = context;
    size_t token = self->token;
    set(self, token, self->downwards ? -value : value);
    set(self, twin_of(self, token), self->downwards ? -value : value);
    for (; !self->downwards && field_at(self, token)->below_next; token++)
        set(self, token + 1, field_at(self, token + 1)->high);
    for (; self->downwards && token_column(self->shape->page, token) &&
           field_at(self, token - 1)->below_next;
         token--)
        set(self, token - 1, field_at(self, token - 1)->low);
    return is_accepted(self);
}

// The last of the highest or the first of the lowest, which can move even in a sorted list.
static size_t extreme_token(const learner *self, const field *role, bool downwards) {
    size_t count = role->tokens.count;
    for (size_t i = 0;; i++) {
        size_t token = role->tokens.items[downwards != role->descending ? i : count - 1 - i];
        if (value_of(self, token) == (downwards ? role->least : role->most))
            return token;
    }
}

static int64_t find_bound(learner *self, const field *role, bool downwards) {
    const int64_t farthest = INT64_MAX - 1, usual = 1000000000;
    self->token = extreme_token(self, role, downwards);
    self->downwards = downwards;
    int64_t start = downwards ? -role->least : role->most;
    bound_question question = {self, accepts_value, role->key + downwards, true, downwards};
    // A validator that reads into an int may wrap anything greater into its range.
    int64_t bound = validation_bound(self->asking, &question, start, INT32_MAX);
    if (bound >= INT32_MAX) {
        question.key += 2;
        bound = validation_bound(self->asking, &question, bound, farthest);
    }
    // One that accepts everything has told nothing, and a reference is unlikely to bear it.
    if (bound == farthest && start <= usual)
        bound = downwards && start <= 0 ? start : usual;
    return downwards ? -bound : bound;
}

// The field of the next column, if it is a number in every row of this one.
static field *next_column(const learner *self, const field *role) {
    const document *page = self->shape->page;
    if (role->kind != FIELD_NUMBER || role + 1 == self->shape->fields + self->shape->field_count)
        return NULL;
    for (size_t i = 0; i < role->tokens.count; i++) {
        size_t token = role->tokens.items[i];
        if (token + 1 == page->token_count || !token_column(page, token + 1) ||
            field_at(self, token + 1) != role + 1)
            return NULL;
    }
    field *next = field_at(self, role->tokens.items[0] + 1);
    return next->kind == FIELD_NUMBER && next->tokens.count == role->tokens.count ? next : NULL;
}

static void learn_order(learner *self, field *role) {
    if (!next_column(self, role))
        return;
    size_t unequal = NOWHERE;
    role->strictly = true;
    for (size_t i = 0; i < role->tokens.count; i++) {
        size_t token = role->tokens.items[i];
        if (value_of(self, token) > value_of(self, token + 1))
            return;
        if (value_of(self, token) < value_of(self, token + 1))
            unequal = token;
        else
            role->strictly = false;
    }
    if (unequal == NOWHERE)
        return;
    set(self, unequal, value_of(self, unequal + 1));
    set(self, unequal + 1, value_of(self, unequal));
    role->below_next = !is_accepted(self);
}

static bool find_ceiling(const learner *self, field *role, int64_t low, int64_t high) {
    const model *shape = self->shape;
    for (int offset = 0; offset >= -1 && high >= 2; offset--) {
        for (size_t i = 0; shape->fields + i < role; i++) {
            const field *other = &shape->fields[i];
            bool is_scalar = other->tokens.count == 1 && other->kind != FIELD_WORD &&
                             shape->parts[other->part].source.is_heading && i != shape->tests;
            if (!is_scalar || other->most != high - offset || (offset && low && !role->below_next))
                continue;
            role->ceiling = i;
            role->ceiling_offset = offset;
            return true;
        }
    }
    return false;
}

// No single end of an edge can move in a tree, so the two columns are judged together.
static void learn_edges(learner *self, field *role) {
    field *next = next_column(self, role);
    if (!next || role->ends_edge || self->shape->parts[role->part].source.is_heading)
        return;
    int64_t low = role->low < next->low ? role->low : next->low;
    int64_t high = role->high > next->high ? role->high : next->high;
    if (low < 0 || low > 1 || high == INT64_MAX || !find_ceiling(self, role, low, high))
        return;
    next->ceiling = role->ceiling;
    next->ceiling_offset = role->ceiling_offset;
    role->low = next->low = low;
    role->high = next->high = high;
    role->starts_edge = next->ends_edge = true;
}

// Each number is that of an earlier item, counted from 1; the first item may have a mark instead.
static bool names_parents(const learner *self, const field *role) {
    int64_t count = (int64_t)role->tokens.count;
    bool has_mark = value_of(self, role->tokens.items[0]) <= 0;
    for (int64_t i = has_mark; i < count; i++) {
        int64_t value = value_of(self, role->tokens.items[i]);
        if (value < 1 || value > i + !has_mark)
            return false;
    }
    return count > 2 && role->high <= count + 1 && (role->most > 1 || role->high > 1);
}

static void learn_relations(learner *self, field *role) {
    learn_edges(self, role);
    if (role->ceiling == NOWHERE && role->high < INT64_MAX)
        find_ceiling(self, role, role->low, role->high);
    role->names_parent = !role->starts_edge && !role->ends_edge && names_parents(self, role);
    role->is_permutation = role->distinct && role->tokens.count > 2 && !role->starts_edge &&
                           !role->ends_edge && (role->low == 0 || role->low == 1) &&
                           role->high == role->low + (int64_t)role->tokens.count - 1;
    bool is_column = role->tokens.count > 1 || !self->shape->parts[role->part].source.is_heading;
    if (role->ceiling == NOWHERE || !is_column)
        return;
    field *ceiling = &self->shape->fields[role->ceiling];
    if (ceiling->kind == FIELD_NUMBER && ceiling->most <= INT32_MAX) {
        ceiling->kind = FIELD_RANGE;
        ceiling->size = ceiling->most;
    }
}

static bool counts_hold(learner *self) {
    for (size_t i = 0; i < self->shape->field_count; i++) {
        const field *role = &self->shape->fields[i];
        if (role->kind != FIELD_COUNT)
            continue;
        set(self, role->tokens.items[0], role->size + 1);
        if (is_accepted(self))
            return false;
    }
    return true;
}

bool model_learn(model *shape, validation *asking) {
    learner self = {shape, asking};
    bool holds = counts_hold(&self);
    size_t count = holds ? shape->field_count : 0;
    for (size_t i = 0; i < count; i++)
        learn_order(&self, &shape->fields[i]);
    for (size_t i = count; i > 0; i--)
        if (shape->fields[i - 1].kind == FIELD_NUMBER)
            shape->fields[i - 1].high = find_bound(&self, &shape->fields[i - 1], false);
    for (size_t i = 0; i < count; i++)
        if (shape->fields[i].kind == FIELD_NUMBER)
            shape->fields[i].low = find_bound(&self, &shape->fields[i], true);
    for (size_t i = 0; i < count; i++)
        if (shape->fields[i].kind == FIELD_NUMBER)
            learn_relations(&self, &shape->fields[i]);
    patches_free(&self.patches);
    tl_text_free(&self.text);
    return holds;
}
