#include "cases/shrinking/references.h"

#include "base/sets.h"
#include "system/memo.h"

static bool is_in_range(const document *page, const axis *along, size_t token) {
    const text_token *number = &page->tokens[token];
    // -1 and 0 often stand for "none".
    return number->kind == TOKEN_INTEGER && number->value >= -1 &&
           number->value <= (int64_t)along->size;
}

static bool counts_rows(const axis *along, size_t token) {
    const layout *reading = along->reading;
    // Those of the first test will do: a count in any other has no more than one in its scope.
    size_t end = fewer(along->end_section, along->first_section + reading->head + reading->body);
    for (size_t index = along->first_section; index < end; index++)
        if (reading->sections[index].rows.count == token)
            return true;
    return token == along->count || token == reading->tests_count;
}

static bool holds_letters(const axis *along, size_t line) {
    for (size_t i = 0; i < fewer(along->strand_count, 8); i++)
        if (along->strands[i].kind == ITEMS_LETTERS && along->strands[i].first_line == line)
            return true;
    return false;
}

// Adds the tokens from `first` to `end`, every `stride`, if all of them can be references.
static bool add_column(const document *page, const axis *along, size_t first, size_t end,
                       size_t stride, references *names) {
    for (size_t token = first; token < end; token += stride)
        if (!is_in_range(page, along, token))
            return false;
    for (size_t token = first; token < end; token += stride)
        index_add(&names->tokens, token);
    return true;
}

static void add_columns(const document *page, const axis *along, const section *part,
                        references *names) {
    size_t first = tokens_before(page, part->first_line),
           width = page->lines[part->first_line].width;
    size_t end = first + width * part->line_count, leading = 0;
    for (size_t column = 0; column < width; column++) {
        if (add_column(page, along, first + column, end, width, names) && leading == column)
            leading++;
        if (leading == 2 && !names->edges) {
            names->edges = part;
            return; // What follows the ends of an edge is its weight.
        }
    }
}

static void add_section(const document *page, const axis *along, const section *part,
                        references *names) {
    if (!part->line_count || holds_letters(along, part->first_line))
        return;
    size_t first = tokens_before(page, part->first_line);
    size_t end = tokens_before(page, part->first_line + part->line_count);
    size_t width = page->lines[part->first_line].width;
    if (part->is_heading && width <= 4) {
        for (size_t token = first; token < end; token++)
            if (token > along->count && !counts_rows(along, token))
                add_column(page, along, token, token + 1, 1, names);
    } else if (!section_is_even(page, part)) {
        // The first token of such rows tells their kind or their length.
        for (size_t token = first; token < end; token++)
            if (token_column(page, token))
                add_column(page, along, token, token + 1, 1, names);
    } else if (width > 4) {
        add_column(page, along, more(first, along->count + 1), end, 1, names);
    } else {
        add_columns(page, along, part, names);
    }
}

references references_find(const document *page, const axis *along) {
    references names = {.first_number = 1};
    for (size_t index = along->first_section; index < along->end_section; index++)
        add_section(page, along, &along->reading->sections[index], &names);
    bool has_zero = false, has_size = false;
    for (size_t i = 0; i < names.tokens.count; i++) {
        int64_t value = page->tokens[names.tokens.items[i]].value;
        has_zero |= value == 0;
        has_size |= value == (int64_t)along->size;
    }
    if (has_zero && !has_size)
        names.first_number = 0;
    return names;
}

size_t reference_item(const document *page, const axis *along, const references *names,
                      size_t token) {
    int64_t value = page->tokens[token].value;
    if (!is_in_range(page, along, token) || value < names->first_number)
        return NOWHERE;
    size_t item = (size_t)(value - names->first_number);
    return item < along->size ? item : NOWHERE;
}

static bool ends_of(const document *page, const axis *along, const references *names, size_t row,
                    size_t ends[2]) {
    size_t token = token_at(page, names->edges->first_line + row, 0);
    ends[0] = reference_item(page, along, names, token);
    ends[1] = reference_item(page, along, names, token + 1);
    return ends[0] != NOWHERE && ends[1] != NOWHERE;
}

// Contracts edges, but never one between two sets that each have a vertex that stays. So a tree
// remains a tree, and a connected graph connected.
static void merge_along_edges(const document *page, const axis *along, const references *names,
                              const bool *gone, int *heirs) {
    for (size_t row = 0; row < names->edges->line_count; row++) {
        size_t ends[2];
        if (!ends_of(page, along, names, row, ends))
            continue;
        int first = sets_root(heirs, (int)ends[0]), second = sets_root(heirs, (int)ends[1]);
        if (gone[first])
            heirs[first] = second;
        else if (gone[second])
            heirs[second] = first;
    }
}

static void cut_spare_edges(const document *page, const axis *along, const references *names,
                            const bool *gone, const size_t *numbers, patch_list *patches) {
    const section *edges = names->edges;
    memo pairs = {0};
    int64_t cut = 0;
    for (size_t row = 0; row < edges->line_count; row++) {
        size_t ends[2];
        if (!ends_of(page, along, names, row, ends))
            continue;
        size_t from = numbers[ends[0]], to = numbers[ends[1]];
        uint64_t pair = fewer(from, to) * along->size + more(from, to);
        int64_t was_moved = 0;
        bool moved = gone[ends[0]] || gone[ends[1]];
        bool is_twin = memo_find(&pairs, pair, &was_moved) && (moved || was_moved);
        if (is_twin || (from == to && moved)) {
            patch_delete_lines(patches, page, edges->first_line + row, 1);
            cut++;
        } else {
            memo_set(&pairs, pair, moved);
        }
    }
    size_t count = edges->rows.count;
    if (count != NOWHERE && count != along->count)
        patch_number(patches, page, count, page->tokens[count].value - cut);
    memo_free(&pairs);
}

void references_follow(const document *page, const axis *along, const references *names,
                       const bool *gone, bool merge, patch_list *patches) {
    int *heirs = tl_allocate(along->size, sizeof *heirs);
    size_t *numbers = tl_allocate(along->size, sizeof *numbers);
    for (size_t item = 0, staying = 0; item < along->size; item++) {
        staying += !gone[item];
        numbers[item] = staying ? staying - 1 : 0;
    }
    if (merge) {
        sets_start(heirs, (int)along->size - 1);
        merge_along_edges(page, along, names, gone, heirs);
        for (size_t item = 0; item < along->size; item++)
            numbers[item] = numbers[sets_root(heirs, (int)item)];
        cut_spare_edges(page, along, names, gone, numbers, patches);
    }
    for (size_t i = 0; i < names->tokens.count; i++) {
        size_t token = names->tokens.items[i], item = reference_item(page, along, names, token);
        if (item != NOWHERE && numbers[item] != item)
            patch_number(patches, page, token, (int64_t)numbers[item] + names->first_number);
    }
    free(heirs);
    free(numbers);
}
