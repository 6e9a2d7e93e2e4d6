#include "cases/edits/ties.h"

static bool words_have_length(const document *page, const section *part, size_t column,
                              size_t length) {
    for (size_t line = part->first_line; line < part->first_line + part->line_count; line++)
        if (page->tokens[token_at(page, line, column)].length != length)
            return false;
    return true;
}

static bool find_letters(const document *page, const section *part, size_t first, tie *found) {
    size_t width = page->lines[part->first_line].width;
    int64_t value = page->tokens[found->length.count].value;
    for (size_t column = first; column < width && width <= first + 3; column++) {
        bool is_word = page->tokens[token_at(page, part->first_line, column)].kind == TOKEN_WORD;
        for (int offset = 0; offset >= -1; offset--) {
            int64_t length = value + offset;
            if (length < (is_word ? 1 : 2) ||
                !words_have_length(page, part, column, (size_t)length))
                continue;
            found->letters = true;
            found->column = column;
            found->length.offset = offset;
            found->likely = (is_word || width == 1) && (!offset || length > 3);
            return true;
        }
    }
    return false;
}

static bool find_list(const document *page, const section *part, size_t first, tie *found) {
    static const struct {
        int factor, offset, labels;
    } LISTS[] = {{1, 0, 0}, {1, -1, 0}, {2, 0, 0}, {1, 0, 1}, {3, 0, 0}};
    int64_t width = (int64_t)(page->lines[part->first_line].width - first);
    int64_t value = page->tokens[found->length.count].value;
    for (size_t i = 0; i < COUNT_OF(LISTS) && value > 0; i++) {
        if (width != value * LISTS[i].factor + LISTS[i].offset + LISTS[i].labels)
            continue;
        found->length.factor = LISTS[i].factor;
        found->length.offset = LISTS[i].offset;
        found->column = first + (size_t)LISTS[i].labels;
        found->likely = width > 3 || (i == 0 && part->is_heading && !first);
        return width > 0;
    }
    return false;
}

bool tie_find(const document *page, const section *part, size_t count, tie *found) {
    size_t line = page->tokens[count].line;
    if (!part->line_count || part->first_line < line || !section_is_even(page, part))
        return false;
    size_t first = part->first_line == line ? token_column(page, count) + 1 : 0;
    tie letters = {{count, 1, 0}}, list = letters;
    bool has_letters = find_letters(page, part, first, &letters);
    bool has_list = find_list(page, part, first, &list);
    *found = has_letters && (letters.likely || !has_list) ? letters : list;
    return has_letters || has_list;
}
