#include "cases/shrinking/axes.h"

// Each subset of a count's ties is another guess. Ties beyond this many go with the last.
enum { SEPARATE_TIES = 4 };

typedef struct {
    const document *page;
    const layout *reading;
    guesswork degree;
    size_t most;
    axis_list axes;
} axis_search;

static void add_strand(axis *along, strand items) {
    along->strands = array_with_room(along->strands, along->strand_count, sizeof items);
    along->strands[along->strand_count++] = items;
}

static void add_axis(axis_search *search, axis along) {
    axis_list *axes = &search->axes;
    axes->items = array_with_room(axes->items, axes->count, sizeof along);
    axes->items[axes->count++] = along;
}

static void add_simple(axis_search *search, size_t count, size_t size, strand items) {
    if (size < 2 || search->axes.count >= search->most)
        return;
    axis along = {search->reading, count, size};
    add_strand(&along, items);
    add_axis(search, along);
}

static strand strand_of(const section *part, const tie *across) {
    return (strand){across->letters ? ITEMS_LETTERS : ITEMS_TOKENS,
                    part->first_line,
                    part->line_count,
                    across->column,
                    across->length.factor,
                    across->length.offset};
}

// The ties of one count, as bits.
typedef struct {
    unsigned all, likely;
} tie_bits;

// Adds the rows that the count announces, and those of its ties that are `chosen`.
static tie_bits gather(const document *page, axis *along, unsigned chosen) {
    const layout *reading = along->reading;
    tie_bits found = {0};
    unsigned *bit_of_role = tl_allocate(reading->head + reading->body + 1, sizeof(unsigned));
    size_t roles = 0;
    for (size_t index = along->first_section; index < along->end_section; index++) {
        const section *part = &reading->sections[index];
        if (part->rows.count == along->count)
            add_strand(along, (strand){ITEMS_LINES, part->first_line, part->line_count, 0,
                                       part->rows.factor, part->rows.offset});
        tie across;
        if (!tie_find(page, part, along->count, &across))
            continue;
        unsigned *bit = &bit_of_role[layout_role(reading, index)];
        if (!*bit)
            *bit = 1U << fewer(roles++, SEPARATE_TIES - 1);
        found.all |= *bit;
        found.likely |= across.likely ? *bit : 0;
        if (chosen & *bit)
            add_strand(along, strand_of(part, &across));
    }
    free(bit_of_role);
    return found;
}

static void add_count(axis_search *search, size_t count, size_t index, bool best_reading) {
    size_t size = (size_t)search->page->tokens[count].value;
    // A number far above the length of the case is better lowered as a plain number.
    if (!size || size > 2 * search->page->text.length || count == search->reading->tests_count)
        return;
    const axis bare = {search->reading, count, size, index,
                       layout_scope_end(search->reading, index)};
    axis survey = bare;
    tie_bits ties = gather(search->page, &survey, 0);
    free(survey.strands);
    unsigned likeliest = ties.likely || survey.strand_count ? ties.likely : ties.all;
    for (unsigned turn = 0; turn <= ties.all; turn++) {
        unsigned chosen = likeliest ^ turn;
        if ((best_reading && !turn) != (search->degree == GUESS_LIKELY))
            continue;
        axis along = bare;
        gather(search->page, &along, chosen);
        add_axis(search, along);
    }
}

// Rows such as "3 10 20 30", which each announce their own length.
static void add_own_counts(axis_search *search, const section *part) {
    for (size_t line = part->first_line; line < part->first_line + part->line_count; line++) {
        const section alone = {line, 1};
        for (size_t column = 0; column < fewer(search->page->lines[line].width, 2); column++) {
            size_t count = token_at(search->page, line, column);
            tie across;
            if (token_may_count(search->page, count) &&
                tie_find(search->page, &alone, count, &across))
                add_simple(search, count, (size_t)search->page->tokens[count].value,
                           strand_of(&alone, &across));
        }
    }
}

static void add_announced(axis_search *search, bool best_reading) {
    const layout *reading = search->reading;
    bool wants_plain = best_reading == (search->degree == GUESS_LIKELY);
    if (wants_plain)
        add_simple(search, reading->tests_count, reading->tests,
                   (strand){ITEMS_TESTS, .factor = 1});
    for (size_t i = 0; i < reading->section_count && search->axes.count < search->most; i++) {
        const section *part = &reading->sections[i];
        index_list counts = {0};
        section_counts(search->page, part, &counts);
        for (size_t j = 0; j < counts.count; j++)
            add_count(search, counts.items[j], i, best_reading);
        free(counts.items);
        if (wants_plain && part->rows.count == NOWHERE)
            add_simple(search, NOWHERE, part->line_count,
                       (strand){ITEMS_LINES, part->first_line, part->line_count, 0, 1});
        if (wants_plain && !part->is_heading && !section_is_even(search->page, part))
            add_own_counts(search, part);
    }
}

static void add_unannounced(axis_search *search) {
    const document *page = search->page;
    add_simple(search, NOWHERE, page->line_count, (strand){ITEMS_LINES, 0, page->line_count, 0, 1});
    for (size_t line = 0; line < page->line_count; line = page->lines[line].alike_end) {
        size_t rows = page->lines[line].alike_end - line;
        add_simple(search, NOWHERE, page->lines[line].width,
                   (strand){ITEMS_TOKENS, line, rows, 0, 1});
    }
    for (size_t token = 0; token < page->token_count; token++) {
        const text_token *word = &page->tokens[token];
        if (word->kind != TOKEN_INTEGER || (word->length > 3 && page->lines[word->line].width == 1))
            add_simple(search, NOWHERE, word->length,
                       (strand){ITEMS_LETTERS, word->line, 1, token_column(page, token), 1});
    }
    for (size_t line = 0; line < page->line_count; line++) {
        add_own_counts(search, &(section){line, 1});
        if (page->lines[line].width > 3)
            add_simple(search, NOWHERE, page->lines[line].width,
                       (strand){ITEMS_TOKENS, line, 1, 0, 1});
    }
}

axis_list axes_find(const document *page, const layout_list *layouts, guesswork degree,
                    size_t most) {
    axis_search search = {page, layouts->items, degree, most};
    if (degree == GUESS_UNANNOUNCED) {
        add_unannounced(&search);
        return search.axes;
    }
    for (size_t i = 0; i < (degree == GUESS_LIKELY ? 1 : layouts->count); i++) {
        search.reading = &layouts->items[i];
        search.most = search.axes.count + most;
        add_announced(&search, i == 0);
    }
    return search.axes;
}

void axes_free(axis_list *axes) {
    for (size_t i = 0; i < axes->count; i++)
        free(axes->items[i].strands);
    free(axes->items);
    *axes = (axis_list){0};
}
