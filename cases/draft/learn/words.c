// Learns which characters a word may hold, and how long it may be.
#include "cases/draft/learn/learn.h"
#include "cases/draft/learn/patch.h"

#include <string.h>

// Not translated below: testlib's words, and the language of descriptions.

enum { LONGEST_WORD = 1000001, ASCII = 128 };

// What testlib's `pattern "[a-z]{1,100}"` says.
typedef struct {
    bool letters[ASCII];
    int64_t shortest, longest; // The second is zero if it does not say.
} word_pattern;

static bool read_pattern(const char *complaint, word_pattern *pattern) {
    static const char MARK[] = "pattern \"[";
    const char *place = g_strrstr(complaint, MARK);
    if (!place || *(place += strlen(MARK)) == '^')
        return false;
    for (; *place != ']'; place++) {
        place += *place == '\\';
        char first = *place, last = first;
        if (g_ascii_isprint(first) && place[1] == '-' && place[2] != ']')
            last = *(place += 2);
        if (!g_ascii_isprint(last))
            return false;
        for (int letter = (unsigned char)first; letter <= last; letter++)
            pattern->letters[letter] = true;
    }
    if (*++place != '{')
        return *place && strchr("+*\"", *place) && (*place == '"' || place[1] == '"');
    char *end;
    pattern->shortest = pattern->longest = strtoll(place + 1, &end, 10);
    if (*end == ',')
        pattern->longest = strtoll(end + 1, &end, 10);
    return g_str_has_prefix(end, "}\"");
}

static draft_answer accepts_letter(const token_place *place, char letter) {
    g_auto(tl_text) word = {0};
    text_set(&word, place->column->texts[place->row]);
    word.data[word.length / 2] = letter;
    return ask_with_token(place, tl_text_span(&word));
}

static draft_answer accepts_length(void *context, int64_t length) {
    const token_place *place = context;
    tl_span old = place->column->texts[place->row];
    g_auto(tl_text) word = {0};
    while (word.length < (size_t)length)
        tl_text_append(&word, old.data, MIN(old.length, (size_t)length - word.length));
    return ask_with_token(place, tl_text_span(&word));
}

// Adds the letters of `offered`, if the validator takes the last one that the samples lack.
static bool try_letters(const token_place *place, const bool offered[ASCII], bool letters[ASCII]) {
    char unseen = '\0';
    for (int letter = '!'; letter < ASCII; letter++)
        if (offered[letter] && !letters[letter])
            unseen = (char)letter;
    if (unseen && accepts_letter(place, unseen) != DRAFT_LEGAL)
        return false;
    for (int letter = '!'; letter < ASCII; letter++)
        letters[letter] |= offered[letter];
    return true;
}

static void try_classes(const token_place *place, bool letters[ASCII]) {
    for (const char *range = "azAZ09"; *range; range += 2) {
        bool offered[ASCII] = {0}, is_used = false;
        for (int letter = (unsigned char)range[0]; letter <= range[1]; letter++) {
            offered[letter] = true;
            is_used |= letters[letter];
        }
        if (is_used)
            try_letters(place, offered, letters);
    }
}

static void learn_length(token_place *place, field *length, const word_pattern *pattern) {
    if (pattern->longest >= length->most && pattern->shortest <= length->least) {
        length->low = (field_bound){MAX(pattern->shortest, 1), true};
        length->high = (field_bound){pattern->longest, true};
        return;
    }
    int64_t start = length->numbers[place->row], high = start, low = -start;
    bool is_exact = find_bound(place->questions, &(bound_question){place, accepts_length, 1}, &high,
                               LONGEST_WORD);
    length->high = (field_bound){MAX(MIN(high, LONGEST_WORD - 1), length->most),
                                 is_exact && high >= length->most};
    if (accepts_length(place, 1) == DRAFT_LEGAL)
        length->low = (field_bound){1, true};
    else if (find_bound(place->questions, &(bound_question){place, accepts_length, -1}, &low, -1))
        length->low = (field_bound){MIN(-low, length->least), -low <= length->least};
}

static bool collect_letters(const field *column, bool letters[ASCII]) {
    for (size_t row = 0; row < column->count; row++)
        for (size_t i = 0; i < column->texts[row].length; i++) {
            unsigned char letter = (unsigned char)column->texts[row].data[i];
            if (letter >= ASCII)
                return false;
            letters[letter] = true;
        }
    return true;
}

void learn_word(sketch *draft, asking *questions, field *column) {
    size_t rows = patchable_rows(draft, column);
    token_place place = {draft, questions, column, rows / 2};
    bool seen[ASCII] = {0}, letters[ASCII];
    word_pattern pattern = {0};
    if (!rows || !collect_letters(column, seen))
        return;
    memcpy(letters, seen, sizeof letters);
    draft_answer strange = accepts_letter(&place, seen['~'] ? '`' : '~');
    if (strange == DRAFT_STOP)
        return;
    bool is_named = strange == DRAFT_ILLEGAL && read_pattern(questions->complaint, &pattern);
    bool is_taken = is_named && try_letters(&place, pattern.letters, letters);
    if (!is_named)
        pattern = (word_pattern){0};
    if (!is_named && !column[1].has_no_range)
        try_classes(&place, letters);
    // Whole tokens and patterns stay, unless a word with a new letter has been accepted.
    if (column[1].has_no_range && memcmp(letters, seen, sizeof letters) == 0)
        return;
    tl_text form = {0};
    tl_text_format(&form, "%s ", field_item(draft->data, column, NULL).text);
    alphabet_write(letters, (tl_span){"", 0}, &form);
    g_free(column->form);
    column->form = form.data;
    column->form_is_sure = is_taken;
    column[1].has_no_range = false;
    if (!rule_stated_for(draft->rules, column + 1, PART_EQUAL))
        learn_length(&place, column + 1, &pattern);
}
