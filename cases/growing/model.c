#include "cases/growing/model.h"

#include "base/random.h"

// More kinds of row than this are taken for names, and more columns for a list.
enum { MOST_TAGS = 8, MOST_COLUMNS = 8 };

static size_t add_field(model *shape, field_kind kind, size_t part, uint64_t key, size_t size) {
    shape->fields = array_with_room(shape->fields, shape->field_count, sizeof(field));
    shape->fields[shape->field_count] =
        (field){kind, .part = part, .key = dice_for(key, part).state, .size = (int64_t)size,
                .ceiling = NOWHERE};
    return shape->field_count++;
}

static size_t add_length(model *shape, size_t part, const char *name, size_t size) {
    return add_field(shape, FIELD_LENGTH, part, (uint64_t)name[0], size);
}

static size_t fullest_test(const document *page, const layout *reading) {
    size_t fullest = 0, most = 0;
    for (size_t test = 0; test < reading->tests; test++) {
        const section *first = &reading->sections[reading->head + test * reading->body];
        const section *last = first + reading->body - 1;
        size_t tokens = tokens_before(page, last->first_line + last->line_count) -
                        tokens_before(page, first->first_line);
        fullest = tokens > most ? test : fullest;
        most = more(most, tokens);
    }
    return fullest;
}

static void choose_parts(model *shape, const layout *reading) {
    size_t test = fullest_test(shape->page, reading);
    shape->first_in_test = reading->head;
    shape->end_of_test = reading->head + reading->body;
    shape->parts = tl_allocate(shape->end_of_test + 1, sizeof *shape->parts);
    size_t tail = reading->head + reading->tests * reading->body;
    shape->part_count = shape->end_of_test + (tail < reading->section_count);
    for (size_t i = 0; i < shape->part_count; i++) {
        size_t index = i < reading->head ? i : i + test * reading->body;
        const section *source = &reading->sections[i < shape->end_of_test ? index : tail];
        shape->parts[i] = (model_part){*source, source->rows, {{NOWHERE}}};
    }
}

static bool counts_rows(const model *shape, size_t token) {
    for (size_t i = 0; i < shape->part_count; i++)
        if (shape->parts[i].rows.count == token)
            return true;
    return false;
}

// Finds the likeliest tie of a part, and the one to try if that is wrong. Either may be none.
static void rank_ties(const model *shape, size_t index, const index_list *counts, tie ranked[2]) {
    const model_part *part = &shape->parts[index];
    int scores[2] = {2, 0}; // To begin with, having no tie is the likeliest.
    ranked[0] = ranked[1] = (tie){{NOWHERE}};
    for (size_t i = 0; i < counts->count; i++) {
        tie across;
        if (!tie_find(shape->page, &part->source, counts->items[i], &across))
            continue;
        bool is_free = !counts_rows(shape, counts->items[i]);
        int score = across.likely ? 3 + 2 * is_free + !across.length.offset : 1;
        size_t place = score > scores[0] ? 0 : 1;
        if (place == 0) {
            ranked[1] = ranked[0];
            scores[1] = scores[0];
        }
        if (score > scores[place]) {
            ranked[place] = across;
            scores[place] = score;
        }
    }
}

static bool choose_ties(model *shape, const layout *reading, unsigned variant) {
    index_list counts = {0};
    for (size_t i = 0; i < shape->end_of_test; i++) {
        size_t before = counts.count;
        section_counts(shape->page, &shape->parts[i].source, &counts);
        if (counts.count == before + 1 && counts.items[before] == reading->tests_count)
            counts.count--;
        tie ranked[2];
        rank_ties(shape, i, &counts, ranked);
        bool has_choice = ranked[0].length.count != ranked[1].length.count;
        shape->parts[i].across = ranked[has_choice && variant % 2];
        variant >>= has_choice;
        if (part_has_list(&shape->parts[i]))
            counts.count = fewer(counts.count, before + shape->parts[i].across.column);
    }
    free(counts.items);
    return variant == 0;
}

// Whether the first token of each row tells its kind, as in "push 3" or "2 1 5".
static bool has_tags(const document *page, const model_part *part) {
    const section *rows = &part->source;
    if (rows->is_heading || !rows->line_count || part->across.length.count != NOWHERE)
        return false;
    memo tags = {0};
    bool is_even = section_is_even(page, rows), are_small = true, are_words = true;
    for (size_t line = rows->first_line; line < rows->first_line + rows->line_count; line++) {
        if (!page->lines[line].width)
            continue;
        size_t token = token_at(page, line, 0);
        memo_set(&tags, signature_of(token_text(page, token)), 0);
        are_words &= page->tokens[token].kind == TOKEN_WORD;
        are_small &= page->tokens[token].value >= 0 && page->tokens[token].value <= 3;
    }
    size_t kinds = tags.count, width = page->lines[rows->first_line].width;
    memo_free(&tags);
    if (!is_even)
        return kinds <= MOST_TAGS;
    bool repeat = 2 * kinds <= rows->line_count && kinds <= MOST_TAGS && !rows->rows.offset;
    return repeat && (are_words ? width > 1 : are_small && width > 2);
}

static void assign_fields(model *shape, size_t index) {
    const document *page = shape->page;
    const model_part *part = &shape->parts[index];
    bool tagged = has_tags(page, part), is_even = section_is_even(page, &part->source);
    memo known = {0};
    size_t end = tokens_before(page, part->source.first_line + part->source.line_count);
    for (size_t token = tokens_before(page, part->source.first_line); token < end; token++) {
        size_t column = token_column(page, token);
        size_t last = part_has_list(part) ? part->across.column : MOST_COLUMNS;
        uint64_t key = fewer(column, last);
        if (tagged)
            key += signature_of(token_text(page, token - column));
        field_kind kind = !column && (tagged || !is_even) ? FIELD_TAG : FIELD_NUMBER;
        int64_t found;
        if (!memo_find(&known, key, &found))
            found = (int64_t)add_field(shape, kind, index, key, 0);
        memo_set(&known, key, found);
        field *role = &shape->fields[found];
        bool is_tied = part->across.letters && column == part->across.column;
        if (role->kind == FIELD_NUMBER && (is_tied || page->tokens[token].kind == TOKEN_WORD))
            role->kind = FIELD_WORD;
        index_add(&role->tokens, token);
        shape->field_of[token] = (size_t)found;
    }
    memo_free(&known);
}

// Turns a token that counts into its field.
static void bind_count(model *shape, size_t *count) {
    if (*count == NOWHERE)
        return;
    size_t token = *count;
    *count = shape->field_of[token];
    shape->fields[*count].kind = FIELD_COUNT;
    shape->fields[*count].size = shape->page->tokens[token].value;
}

static void build_part(model *shape, size_t index) {
    model_part *part = &shape->parts[index];
    const section *source = &part->source;
    size_t width = source->line_count ? shape->page->lines[source->first_line].width : 0;
    bool is_free_list = part->across.length.count == NOWHERE && width > MOST_COLUMNS &&
                        section_is_even(shape->page, source);
    if (is_free_list)
        part->across = (tie){{add_length(shape, index, "width", width), 1, 0}};
    assign_fields(shape, index);
    if (!is_free_list)
        bind_count(shape, &part->across.length.count);
    bind_count(shape, &part->rows.count);
    if (part->rows.count == NOWHERE && !source->is_heading && source->line_count)
        part->rows.count = add_length(shape, index, "rows", source->line_count);
}

bool model_build(const document *page, const layout *reading, unsigned variant, model *shape) {
    *shape = (model){page, .tests = reading->tests_count};
    shape->field_of = tl_allocate(page->token_count + 1, sizeof *shape->field_of);
    choose_parts(shape, reading);
    if (!choose_ties(shape, reading, variant)) {
        model_free(shape);
        return false;
    }
    for (size_t i = 0; i < shape->part_count; i++)
        build_part(shape, i);
    bind_count(shape, &shape->tests);
    if (reading->body && shape->tests == NOWHERE)
        shape->tests = add_length(shape, 0, "tests", reading->tests);
    model_observe(shape);
    return true;
}

void model_free(model *shape) {
    for (size_t i = 0; i < shape->field_count; i++)
        free(shape->fields[i].tokens.items);
    free(shape->fields);
    free(shape->parts);
    free(shape->field_of);
    *shape = (model){0};
}
