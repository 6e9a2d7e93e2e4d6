// What words are made of: a few whole tokens, a fixed pattern, or an alphabet.
#include "cases/draft/rules/finders.h"
#include "system/memo.h"

#include <string.h>

// Not translated below: the language of descriptions.

enum { MOST_TOKENS = 12, LONGEST_PATTERN = 24, LONGEST_CODE = 6 };

typedef struct {
    char first, last;
    size_t needed; // So many of them in a text, and it may hold any.
} letter_class;

static const letter_class CLASSES[] = {{'a', 'z', 6}, {'A', 'Z', 7}, {'0', '9', 6}};
enum { CLASS_COUNT = 3 };

static bool is_in(const letter_class *letters, char letter) {
    return letter >= letters->first && letter <= letters->last;
}

static size_t class_of(char letter) {
    size_t which = 0;
    while (which < CLASS_COUNT && !is_in(&CLASSES[which], letter))
        which++;
    return which;
}

static bool write_tokens(const field *column, tl_text *out) {
    bool has_repeats = column->count >= 2 * column->different ||
                       (column->count > column->different && column->group->kind != GROUP_LIST);
    bool are_rows = column[1].different == 1 && column[1].most >= 5;
    if (are_rows || column->different > MOST_TOKENS || !has_repeats || column[1].most < 2 ||
        column->type == FIELD_LINE)
        return false;
    g_auto(memo) seen = {0};
    tl_text_add(out, "in {");
    for (size_t row = 0; row < column->count; row++)
        if (memo_add(&seen, (uint64_t)column->numbers[row])) {
            tl_text_add(out, row ? ", " : "");
            text_add_quoted(out, column->texts[row]);
        }
    tl_text_add(out, "}");
    return true;
}

// The characters that the words have in one place, if they are all of one kind.
static bool write_place(const field *column, size_t place, tl_text *pattern) {
    char least = column->texts[0].data[place], most = least;
    size_t kind = class_of(least);
    for (const tl_span *word = column->texts; word < column->texts + column->count; word++) {
        if (place >= word->length || !g_ascii_isprint(word->data[place]))
            return false;
        char letter = word->data[place];
        if (class_of(letter) != kind || (kind == CLASS_COUNT && letter != least))
            return false;
        least = (char)MIN(least, letter);
        most = (char)MAX(most, letter);
    }
    if (least == most && g_ascii_isdigit(most) && most > '1')
        least = '1';
    if (least < most)
        tl_text_format(pattern, "[%c-%c]", least, most);
    else
        tl_text_format(pattern, kind < CLASS_COUNT || strchr(":/-_, ", least) ? "%c" : "[%c]",
                       least);
    return !strchr("\\\"^]", least);
}

// Words such as 12:34 and a1, with one kind of character in each place, and not the same in all.
static bool write_pattern(const field *column, tl_text *out) {
    const tl_span model = column->texts[0];
    g_auto(tl_text) pattern = {0};
    unsigned classes = 0;
    if (column[1].different > 1 || model.length > LONGEST_PATTERN || model.length < 2)
        return false;
    for (size_t place = 0; place < model.length; place++) {
        if (!write_place(column, place, &pattern))
            return false;
        classes |= 1U << class_of(model.data[place]);
    }
    bool has_digits = classes & 4;
    if (!has_digits || (classes == 4 && (model.length > 2 || column->different < 2)))
        return false;
    tl_text_add(out, "matches ");
    text_add_quoted(out, tl_text_span(&pattern));
    return true;
}

// Codes such as ESTJ and INFP, where each place has a few letters of its own.
static bool write_code(const field *column, tl_text *out) {
    size_t length = column->texts[0].length, place_of[128] = {0};
    g_auto(tl_text) pattern = {0};
    if (column[1].different > 1 || column->different < 2 || length < 2 || length > LONGEST_CODE)
        return false;
    for (size_t place = 1; place <= length; place++) {
        size_t start = pattern.length;
        tl_text_add(&pattern, "[");
        for (const tl_span *word = column->texts; word < column->texts + column->count; word++) {
            if (word->length != length || !g_ascii_isupper(word->data[place - 1]))
                return false;
            size_t *known = &place_of[(size_t)word->data[place - 1]];
            if (!*known)
                tl_text_append(&pattern, &word->data[place - 1], 1);
            if ((*known && *known != place) || pattern.length > start + 3)
                return false;
            *known = place;
        }
        tl_text_add(&pattern, "]");
    }
    tl_text_format(out, "matches \"%s\"", pattern.data);
    return true;
}

static void widen_classes(bool letters[128]) {
    for (const letter_class *kind = CLASSES; kind < CLASSES + CLASS_COUNT; kind++) {
        size_t seen = 0, highest = 0;
        for (size_t letter = (size_t)kind->first; letter <= (size_t)kind->last; letter++) {
            seen += letters[letter];
            highest = letters[letter] ? letter - (size_t)kind->first + 1 : highest;
        }
        // The first few letters, all of them used, are more likely the whole alphabet.
        if (seen < kind->needed || (seen == highest && kind->first != '0'))
            continue;
        for (size_t letter = (size_t)kind->first; letter <= (size_t)kind->last; letter++)
            letters[letter] |= letter != '0';
    }
}

static void write_alphabet(const field *column, tl_text *out) {
    bool letters[128] = {0};
    g_auto(memo) seen = {0};
    g_auto(tl_text) wide = {0};
    for (size_t row = 0; row < column->count; row++) {
        const char *end = column->texts[row].data + column->texts[row].length;
        for (const char *at = column->texts[row].data; at < end; at = g_utf8_next_char(at))
            if ((unsigned char)*at < 128)
                letters[(size_t)*at] = true;
            else if (memo_add(&seen, g_utf8_get_char(at)))
                tl_text_append(&wide, at, (size_t)(g_utf8_next_char(at) - at));
    }
    widen_classes(letters);
    alphabet_write(letters, tl_text_span(&wide), out);
}

static bool is_balanced(tl_span word) {
    static const char OPENING[] = "([{", CLOSING[] = ")]}";
    g_auto(tl_text) open = {0};
    for (size_t i = 0; i < word.length; i++) {
        const char *opening = strchr(OPENING, word.data[i]);
        if (opening)
            tl_text_append(&open, &CLOSING[opening - OPENING], 1);
        else if (open.length && open.data[open.length - 1] == word.data[i])
            tl_text_truncate(&open, open.length - 1);
        else
            return false;
    }
    return !open.length;
}

void find_form_of_words(rule_list *rules, field *column) {
    if (!field_is_text(column))
        return;
    field_label item = field_item(rules->data, column, NULL);
    bool is_measured = rule_stated_for(rules, column + 1, PART_EQUAL), are_balanced = true;
    for (size_t row = 0; row < column->count && are_balanced; row++)
        are_balanced = is_balanced(column->texts[row]);
    if (are_balanced && column[1].most) {
        rule_note(rules, column[1].most >= 6 ? WEIGHT_STRIKING : WEIGHT_LIKELY, "%s is balanced",
                  item.text);
        column[1].low.value = MIN(column[1].least, 2);
    }
    tl_text form = {0};
    tl_text_format(&form, "%s ", item.text);
    if (!is_measured && !are_balanced &&
        (write_code(column, &form) || write_tokens(column, &form) || write_pattern(column, &form)))
        column[1].has_no_range = true;
    else
        write_alphabet(column, &form);
    g_free(column->form);
    column->form = form.data;
}
