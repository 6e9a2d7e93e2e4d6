#include "cases/shrinking/cut.h"

#include "cases/shrinking/rescue.h"

static size_t strand_length(const axis *along, const strand *items) {
    return (size_t)((int64_t)along->size * items->factor + items->offset);
}

// A flag for each line, token or letter. With one fewer than there are items, each belongs to the
// item after it, as a parent does to its child; the first item that stays has none.
static bool *places_by_position(const axis *along, const strand *items, const bool *gone) {
    size_t length = strand_length(along, items);
    bool *places = tl_allocate(length + 1, sizeof *places);
    bool any_stays = !gone[0];
    for (size_t place = 0; place < length; place++) {
        if (items->offset < 0) {
            places[place] = gone[place + 1] || !any_stays;
            any_stays |= !gone[place + 1];
        } else if (place >= (size_t)items->offset) {
            places[place] = gone[(place - (size_t)items->offset) / (size_t)items->factor];
        }
    }
    return places;
}

// The same by the item that each number names, or NULL if the strand is no permutation.
static bool *places_by_value(const document *page, const axis *along, const strand *items,
                             const references *names, const bool *gone) {
    bool is_row = items->kind == ITEMS_TOKENS && items->line_count == 1;
    bool is_column = items->kind == ITEMS_LINES &&
                     tokens_before(page, items->first_line + items->line_count) ==
                         tokens_before(page, items->first_line) + items->line_count;
    if (strand_length(along, items) != along->size || !(is_row || is_column))
        return NULL;
    bool *places = tl_allocate(along->size, sizeof *places);
    bool *seen = tl_allocate(along->size, sizeof *seen);
    size_t first = token_at(page, items->first_line, items->column);
    for (size_t place = 0; places && place < along->size; place++) {
        size_t item = reference_item(page, along, names, first + place);
        if (item == NOWHERE || seen[item]) {
            free(places);
            places = NULL;
        } else {
            seen[item] = true;
            places[place] = gone[item];
        }
    }
    free(seen);
    return places;
}

static void cut_test(const document *page, const layout *reading, size_t test,
                     patch_list *patches) {
    const section *first = &reading->sections[reading->head + test * reading->body];
    const section *last = first + reading->body - 1;
    patch_delete_lines(patches, page, first->first_line,
                       last->first_line + last->line_count - first->first_line);
}

static void cut_across(const document *page, const strand *items, size_t line, const bool *places,
                       size_t length, patch_list *patches) {
    size_t first = token_at(page, line, items->column);
    bool leads = items->column == 0;
    for (size_t place = 0; place < length; place++) {
        if (!places[place]) {
            leads = false;
        } else if (items->kind == ITEMS_TOKENS) {
            patch_delete_token(patches, page, first + place, leads);
        } else {
            size_t letter = page->tokens[first].start + place;
            patch_delete(patches, letter, letter + 1);
        }
    }
}

static void cut_strand(const document *page, const axis *along, const strand *items,
                       const bool *places, patch_list *patches) {
    size_t length = strand_length(along, items);
    if (items->kind == ITEMS_TOKENS || items->kind == ITEMS_LETTERS) {
        for (size_t row = 0; row < items->line_count; row++)
            cut_across(page, items, items->first_line + row, places, length, patches);
        return;
    }
    for (size_t place = 0; place < length; place++) {
        if (places[place] && items->kind == ITEMS_TESTS)
            cut_test(page, along->reading, place, patches);
        else if (places[place])
            patch_delete_lines(patches, page, items->first_line + place, 1);
    }
}

static void refund(const document *page, const axis *along, const cut_manner *manner,
                   const bool *gone, patch_list *patches) {
    const strand *items = &along->strands[0];
    int64_t total = page->tokens[manner->total].value;
    for (size_t item = 0; item < along->size; item++) {
        size_t token = items->kind == ITEMS_LINES
                           ? token_at(page, items->first_line + item, manner->column)
                           : token_at(page, items->first_line, items->column + item);
        if (gone[item] && __builtin_sub_overflow(total, page->tokens[token].value, &total))
            return;
    }
    patch_number(patches, page, manner->total, total);
}

void axis_cut(const document *page, const axis *along, const cut_manner *manner, const bool *gone,
              patch_list *patches) {
    int64_t staying = 0;
    for (size_t item = 0; item < along->size; item++)
        staying += !gone[item];
    if (along->count != NOWHERE)
        patch_number(patches, page, along->count, staying);
    bool merges = manner->kind == CUT_MERGE, renumbers = merges || manner->kind == CUT_RENUMBER;
    for (size_t i = 0; i < along->strand_count; i++) {
        const strand *items = &along->strands[i];
        if (merges && items->kind == ITEMS_LINES &&
            items->first_line == manner->names->edges->first_line)
            continue;
        bool *places = renumbers ? places_by_value(page, along, items, manner->names, gone) : NULL;
        if (!places)
            places = places_by_position(along, items, gone);
        cut_strand(page, along, items, places, patches);
        free(places);
    }
    if (renumbers)
        references_follow(page, along, manner->names, gone, merges, patches);
    if (manner->kind == CUT_RESCUE)
        rescue_letters(page, along, gone, patches);
    if (manner->kind == CUT_REFUND)
        refund(page, along, manner, gone, patches);
}
