#include "report/korean/sentences.h"

#include "report/korean/phrases.h"
#include "system/saved_result.h"

#include <string.h>

// NOLINTBEGIN(misc-no-recursion): each step reads a shorter text, or a part of the JSON.

enum { LONGEST_TEXT = 4000, MOST_STEPS = 200000 };

typedef struct {
    GPtrArray *phrases;   // Those whose words all occur in the text.
    GHashTable *readings; // By the text of a place.
    int steps;
} reader;

typedef struct {
    size_t score;  // The bytes of it that are words of messages.
    size_t length; // Of the English.
    tl_text text;
} reading;

static void reading_free(void *item) {
    tl_text_free(&((reading *)item)->text);
    free(item);
}

// One phrase against the start of a text.
typedef struct {
    const phrase *tried;
    tl_span text;
    bool must_take_all;
    const char *fillings[MOST_PLACES];
    reading *best;
} attempt;

static const reading *read_place(reader *self, tl_span text, bool may_be_one_word);

static bool ends_a_sentence(const attempt *self, tl_span rest) {
    return rest.length == 0 || (!self->must_take_all &&
                                (!g_ascii_isalnum(rest.data[-1]) || strchr(".,:;)\n", *rest.data)));
}

static void consider(attempt *self, tl_span rest, size_t score) {
    size_t length = self->text.length - rest.length;
    if (!ends_a_sentence(self, rest) || score <= self->best->score)
        return;
    self->best->score = score;
    self->best->length = length;
    tl_text_truncate(&self->best->text, 0);
    phrase_write(self->tried, self->fillings, &self->best->text);
}

// Only the last place may run over the end of a sentence, and none over the end of a line.
static size_t longest_filling(tl_span rest, bool is_number, bool is_last) {
    size_t length = 0;
    for (; length < rest.length && rest.data[length] != '\n'; length++) {
        const char *byte = rest.data + length;
        if (is_number ? !strchr("0123456789.,-+e", *byte)
                      : !is_last && *byte == ' ' && length && byte[-1] == '.')
            break;
    }
    return length;
}

// As "%s and %s" does. Such a word says nothing about what stands beside it.
static bool only_joins(const phrase *tried) {
    return tried->word_count == 1 && tried->words.count == 3 && !*tried->words.items[0] &&
           !*tried->words.items[2] && !tried->is_number[0] && !tried->is_number[1];
}

static void match_from(reader *state, attempt *self, size_t place, tl_span rest, size_t score) {
    const string_list *words = &self->tried->words;
    const char *before = words->items[place], *after = words->items[place + 1];
    if (state->steps++ > MOST_STEPS || !span_starts_with(rest, before))
        return;
    span_advance(&rest, strlen(before));
    score += strlen(before);
    if (!after) {
        consider(self, rest, score);
        return;
    }
    bool is_number = self->tried->is_number[place], is_open = !*after && place + 2 == words->count;
    bool is_quoted = g_str_has_suffix(before, "\"") || g_str_has_suffix(before, "`");
    bool is_counted = place > 0 && self->tried->is_number[place - 1] && strcmp(before, " ") == 0;
    size_t longest = longest_filling(rest, is_number, is_open);
    for (size_t length = is_open && !is_number ? longest : is_number; length <= longest; length++) {
        tl_span filling = {rest.data, length}, next = {rest.data + length, rest.length - length};
        if (!span_starts_with(next, after) || length == self->text.length)
            continue;
        g_autofree char *plain = span_string(filling);
        const reading *inner =
            is_number || is_quoted ? NULL : read_place(state, filling, is_counted);
        if (!inner && only_joins(self->tried))
            continue;
        self->fillings[place] = inner ? tl_text_string(&inner->text) : plain;
        match_from(state, self, place + 1, next, score + (inner ? inner->score : 0));
    }
}

// A message of a word or two could be anybody's text, and counts only as all that a place holds.
static void read_start(reader *self, tl_span text, int least_words, bool must_take_all,
                       reading *best) {
    for (guint i = 0; i < self->phrases->len; i++) {
        const phrase *tried = self->phrases->pdata[i];
        bool has_start = *tried->words.items[0], is_count = !has_start && tried->is_number[0];
        int wanted = must_take_all ? least_words
                     : is_count    ? least_words - 1
                                   : least_words + !has_start;
        if (tried->word_count >= wanted)
            match_from(self, &(attempt){tried, text, must_take_all, .best = best}, 0, text, 0);
    }
}

// A line of code, or words up to the next mark after which a message could start.
static size_t length_to_skip(tl_span text, bool is_code) {
    size_t length = MIN(strcspn(text.data, is_code ? "\n" : " \n.,:;") + 1, text.length);
    while (!is_code && length > 1 && length < text.length && text.data[length - 1] == ' ')
        length += MIN(strcspn(text.data + length, " \n.,:;") + 1, text.length - length);
    return length;
}

// Sentence after sentence, passing over what is none, and over quoted lines of code.
static void read_sentences(reader *self, tl_span text, reading *all) {
    for (bool starts_line = true; text.length;) {
        reading next = {0};
        bool is_code = starts_line && line_is_indented(text);
        if (!is_code && !strchr(" \n", *text.data))
            read_start(self, text, 2, false, &next);
        size_t skipped = length_to_skip(text, is_code);
        tl_text_append(&all->text, next.score ? tl_text_string(&next.text) : text.data,
                       next.score ? next.text.length : skipped);
        all->score += next.score;
        starts_line = !next.score && text.data[skipped - 1] == '\n';
        span_advance(&text, next.score ? next.length : skipped);
        tl_text_free(&next.text);
    }
}

// As one message or as several, whichever accounts for more.
static void read_text(reader *self, const char *text, int least_words, reading *best) {
    reading pieces = {0};
    read_start(self, string_span(text), least_words, true, best);
    read_sentences(self, string_span(text), &pieces);
    tl_text_free(pieces.score > best->score ? &best->text : &pieces.text);
    if (pieces.score > best->score)
        *best = pieces;
}

// NULL if nothing in it is a message.
static const reading *read_place(reader *self, tl_span text, bool may_be_one_word) {
    if ((!may_be_one_word && word_count(text) < 2) || span_starts_with(text, "\""))
        return NULL;
    char *key = span_string(text);
    reading *known = g_hash_table_lookup(self->readings, key);
    if (known) {
        free(key);
        return known->score ? known : NULL;
    }
    known = g_new0(reading, 1);
    read_text(self, key, span_holds(text, "\"") ? 2 : 0, known);
    g_hash_table_insert(self->readings, key, known);
    return known->score ? known : NULL;
}

static bool may_occur(const phrase *tried, const char *text) {
    size_t bytes = 0;
    for (size_t i = 0; i < tried->words.count; i++) {
        if (!strstr(text, tried->words.items[i]))
            return false;
        bytes += strlen(tried->words.items[i]);
    }
    return bytes > 1;
}

static void translate(const GArray *phrases, json_object *value) {
    JSON_EACH (item, value)
        translate(phrases, item);
    const char *text = json_object_is_type(value, json_type_string) ? json_text(value) : "";
    if (!*text || strlen(text) > LONGEST_TEXT)
        return;
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < phrases->len; i++)
        if (may_occur(&g_array_index(phrases, phrase, i), text))
            g_ptr_array_add(fitting, &g_array_index(phrases, phrase, i));
    g_autoptr(GHashTable) readings =
        g_hash_table_new_full(g_str_hash, g_str_equal, free, reading_free);
    reader state = {fitting, readings};
    reading all = {0};
    read_text(&state, text, word_count(string_span(text)) > 1 && g_ascii_isupper(*text) ? 1 : 2,
              &all);
    if (all.score && state.steps <= MOST_STEPS)
        json_object_set_string(value, all.text.data);
    tl_text_free(&all.text);
}

static void translate_within(const GArray *phrases, json_object *value) {
    static const char *const sentences[] = {KEY_HINT,      KEY_REMARKS,     KEY_NOTES,
                                            KEY_RUN_NOTES, KEY_REPAIR_NOTE, KEY_EFFORT,
                                            KEY_EXHAUSTED, KEY_FIRST_SKIP,  KEY_REASON,
                                            KEY_FLAWS,     KEY_STANDINGS,   KEY_CALL_SENTENCE};
    static const char *const parts[] = {KEY_PROGRAMS, KEY_FINDING, KEY_GATE, KEY_REJECTED};
    JSON_EACH (item, value)
        translate_within(phrases, item);
    if (!json_object_is_type(value, json_type_object))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(sentences); i++)
        translate(phrases, json_member(value, sentences[i]));
    if (strcmp(verdict_in(value), "compile-error") != 0)
        translate(phrases, json_member(value, KEY_DETAIL));
    JSON_EACH (advice, json_member(value, KEY_ADVICE))
        translate(phrases, json_member(advice, KEY_TEXT));
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        translate_within(phrases, json_member(value, parts[i]));
}

// NOLINTEND(misc-no-recursion)

void translate_saved_sentences(json_object *results) {
    g_autoptr(GArray) phrases = phrases_of_catalogue();
    if (phrases->len)
        translate_within(phrases, results);
}
