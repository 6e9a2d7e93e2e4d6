#include "judge/trial/output_filter.h"

#include "problem/compare/compare.h"
#include "system/strings.h"

#include <ctype.h>
#include <stdint.h>

typedef struct {
    tl_text *kept;
    tl_span first_dropped;
} filtering;

static bool is_blank(tl_span text) {
    return tl_span_word(&text).length == 0;
}

// Empty at the end.
static tl_span next_filled_line(tl_span *rest) {
    while (rest->length) {
        tl_span line = tl_span_line(rest);
        if (!is_blank(line))
            return line;
    }
    return *rest;
}

static size_t filled_line_count(tl_span text) {
    size_t count = 0;
    while (next_filled_line(&text).length)
        count++;
    return count;
}

static void sort_piece(filtering *state, tl_span piece, bool stays) {
    if (stays) {
        tl_text_append(state->kept, piece.data, piece.length);
        tl_text_add(state->kept, "\n");
    } else if (state->first_dropped.length == 0) {
        state->first_dropped = next_filled_line(&piece);
    }
}

static void keep_lines(filtering *state, tl_span output, size_t first, size_t count) {
    size_t number = 0;
    for (tl_span line; (line = next_filled_line(&output)).length; number++)
        sort_piece(state, line, number >= first && number - first < count);
}

static void keep_last_lines(filtering *state, tl_span output, tl_span expected) {
    size_t printed = filled_line_count(output), wanted = filled_line_count(expected);
    keep_lines(state, output, printed > wanted ? printed - wanted : 0, wanted);
}

static bool ends_a_label(char character) {
    return isspace((unsigned char)character) || character == ':' || character == '=';
}

static void keep_last_words(filtering *state, tl_span text, size_t count) {
    size_t start = text.length;
    for (; count; count--) {
        while (start && isspace((unsigned char)text.data[start - 1]))
            start--;
        while (start && !(count > 1 ? isspace((unsigned char)text.data[start - 1])
                                    : ends_a_label(text.data[start - 1])))
            start--;
    }
    sort_piece(state, (tl_span){text.data, start}, false);
    span_advance(&text, start);
    keep_lines(state, text, 0, SIZE_MAX);
}

// A number, a word in capitals such as NO, or the right word itself.
static bool could_be_answer(tl_span word, tl_span expected) {
    size_t digits = 0, capitals = 0, signs = 0;
    for (size_t i = 0; i < word.length; i++) {
        digits += isdigit((unsigned char)word.data[i]) != 0;
        capitals += isupper((unsigned char)word.data[i]) != 0;
        signs += word.data[i] == '.' || (i == 0 && word.data[i] == '-');
    }
    return (digits && digits + signs == word.length) || capitals == word.length ||
           tl_span_equal(word, expected);
}

static bool looks_like(tl_span model, tl_span line) {
    bool alike = word_count(line) == word_count(model);
    for (tl_span word; alike && (word = tl_span_word(&line)).length;)
        alike = could_be_answer(word, tl_span_word(&model));
    return alike;
}

// Returns whether every expected line met its match.
static bool keep_matches(filtering *state, tl_span output, tl_span expected,
                         bool (*matches)(tl_span model, tl_span line)) {
    tl_span model = next_filled_line(&expected);
    for (tl_span line; (line = next_filled_line(&output)).length;) {
        bool stays = model.length && matches(model, line);
        sort_piece(state, line, stays);
        if (stays)
            model = next_filled_line(&expected);
    }
    return model.length == 0;
}

tl_span output_filter_apply(output_filter kind, tl_span output, tl_span expected, tl_text *kept) {
    filtering state = {kept, {"", 0}};
    tl_text_truncate(kept, 0);
    switch (kind) {
    case FILTER_LAST_LINES:
        keep_last_lines(&state, output, expected);
        break;
    case FILTER_FIRST_LINES:
        keep_lines(&state, output, 0, filled_line_count(expected));
        break;
    case FILTER_LAST_WORDS:
        keep_last_words(&state, output, word_count(expected));
        break;
    case FILTER_ENDS_OF_LINES:
        for (tl_span line; (line = next_filled_line(&output)).length;)
            keep_last_words(&state, line, word_count(next_filled_line(&expected)));
        break;
    case FILTER_LINES_ALIKE:
        keep_matches(&state, output, expected, looks_like);
        break;
    case FILTER_LINES_IN_ORDER:
        if (!keep_matches(&state, output, expected, tokens_agree)) {
            state.first_dropped.length = 0;
            tl_text_truncate(kept, 0);
            keep_last_lines(&state, output, expected);
        }
        break;
    case FILTER_NONE:
    case FILTER_COUNT:
        text_set(kept, output);
    }
    return state.first_dropped;
}
