#include "cases/growing/growth.h"

#include "base/random.h"

#include <string.h>

enum { BEGINNING = 2000, SMALL_BYTES = 32000 };

bool growth_is_legal(growth *work) {
    work->asking->complaint = "";
    if (work->asking->stopped || !plan_write(&work->design, work->most_bytes, &work->text) ||
        !validation_accepts(work->asking, tl_text_span(&work->text)))
        return false;
    tl_text spare = work->accepted;
    work->accepted = work->text;
    work->text = spare;
    return true;
}

bool is_announced_size(const model *shape, size_t index) {
    field_kind kind = shape->fields[index].kind;
    return (kind == FIELD_COUNT || kind == FIELD_RANGE) && index != shape->tests;
}

static bool is_unannounced_size(const model *shape, size_t index) {
    const field *role = &shape->fields[index];
    if (role->kind != FIELD_WORD)
        return role->kind == FIELD_LENGTH && index != shape->tests;
    const tie *across = &shape->parts[role->part].across;
    return !across->letters || across->column != token_column(shape->page, role->tokens.items[0]);
}

static void add_to(growth *work, const index_list *group, int64_t amount) {
    for (size_t i = 0; i < group->count; i++)
        work->design.fields[group->items[i]].size += amount;
}

static bool try_adding(growth *work, const index_list *group, int64_t amount) {
    add_to(work, group, amount);
    if (!growth_is_legal(work)) {
        add_to(work, group, -amount);
        return false;
    }
    for (size_t i = 0; i < group->count; i++)
        work->design.fields[group->items[i]].grows = true;
    return true;
}

// By three, since a single copied row may be legal by luck.
static bool widen(growth *work, const index_list *group) {
    if (try_adding(work, group, 3))
        return true;
    if (!try_adding(work, group, 2))
        return false;
    work->design.keeps_parity |= try_adding(work, group, 2);
    return true;
}

size_t sizes_widen(growth *work) {
    const model *shape = work->design.shape;
    index_list all = {0};
    for (size_t i = 0; i < shape->field_count; i++)
        if (is_announced_size(shape, i))
            index_add(&all, i);
    size_t widened = all.count && widen(work, &all) ? all.count : 0;
    if (!widened && all.count > 1)
        for (size_t i = 0; i < all.count; i++)
            widened += widen(work, &(index_list){&all.items[i], 1});
    free(all.items);
    return widened;
}

void sizes_widen_unannounced(growth *work) {
    for (size_t i = 0; i < work->design.shape->field_count; i++)
        if (is_unannounced_size(work->design.shape, i))
            widen(work, &(index_list){&i, 1});
}

// The sizes of a group keep their differences, and the search is over the largest.
typedef struct {
    growth *work;
    const index_list *group;
    int64_t start;
} scaling;

static int64_t amount_for(const scaling *search, int64_t largest) {
    int64_t amount = largest - search->start;
    return search->work->design.keeps_parity ? amount - amount % 2 : amount;
}

// A testlib validator refuses a count at once, so the beginning of a large text often settles it.
static bool beginning_is_out_of_range(growth *work) {
    if (plan_estimate(&work->design) < (double)SMALL_BYTES)
        return false;
    plan_write(&work->design, BEGINNING, &work->text);
    // Not translated: testlib's words.
    return work->text.length < 2 * BEGINNING &&
           !validation_accepts(work->asking, tl_text_span(&work->text)) &&
           strstr(work->asking->complaint, "violates the range");
}

static bool accepts_size(void *context, int64_t largest) {
    const scaling *search = context;
    add_to(search->work, search->group, amount_for(search, largest));
    bool accepted = !beginning_is_out_of_range(search->work) && growth_is_legal(search->work);
    add_to(search->work, search->group, -amount_for(search, largest));
    return accepted;
}

static int64_t largest_that_fits(const scaling *search) {
    int64_t fits = search->start, too_large = (int64_t)INT32_MAX + 1;
    while (fits + 1 < too_large) {
        int64_t middle = fits + (too_large - fits) / 2;
        add_to(search->work, search->group, middle - search->start);
        bool is_short = plan_estimate(&search->work->design) <= (double)search->work->most_bytes;
        add_to(search->work, search->group, search->start - middle);
        *(is_short ? &fits : &too_large) = middle;
    }
    return fits;
}

static void scale(growth *work, const index_list *group) {
    scaling search = {work, group, 0};
    bound_question question = {&search, accepts_size, work->key};
    for (size_t i = 0; i < group->count; i++) {
        int64_t size = work->design.fields[group->items[i]].size;
        search.start = size > search.start ? size : search.start;
        question.key =
            dice_for(question.key, work->design.shape->fields[group->items[i]].key).state;
    }
    int64_t limit = largest_that_fits(&search);
    if (limit - search.start <= search.start / 16)
        return; // The bytes are spent, and a few more items are not worth a run.
    int64_t largest = validation_bound(work->asking, &question, search.start, limit);
    add_to(work, group, amount_for(&search, largest));
}

void size_scale(growth *work, size_t index) {
    scale(work, &(index_list){&index, 1});
}

void sizes_scale_announced(growth *work) {
    index_list all = {0};
    for (size_t i = 0; i < work->design.shape->field_count; i++)
        if (is_announced_size(work->design.shape, i) && work->design.fields[i].grows)
            index_add(&all, i);
    if (all.count > 1)
        scale(work, &all);
    // One size with a low bound holds back the others, which may still need each other.
    for (size_t left_out = 0; left_out < all.count && all.count > 2; left_out++) {
        index_list others = {0};
        for (size_t i = 0; i < all.count; i++)
            if (i != left_out)
                index_add(&others, all.items[i]);
        if (plan_estimate(&work->design) < (double)SMALL_BYTES)
            scale(work, &others);
        free(others.items);
    }
    for (size_t i = 0; i < all.count; i++)
        size_scale(work, all.items[i]);
    free(all.items);
}

void sizes_scale_unannounced(growth *work) {
    for (size_t i = 0; i < work->design.shape->field_count; i++)
        if (is_unannounced_size(work->design.shape, i) && work->design.fields[i].grows)
            size_scale(work, i);
}
