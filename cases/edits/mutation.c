#include "cases/edits/mutation.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NUMBER = 18 };

typedef struct {
    tl_span *words;
    int count, place;
    const string_list *hints;
    dice *random;
    tl_text made; // The one word that is not in the text.
} editing;

static bool read_number(tl_span word, long long *number) {
    char *end = NULL;
    *number = word.length <= LONGEST_NUMBER ? strtoll(word.data, &end, 10) : 0;
    return end == word.data + word.length;
}

static tl_span any_word(const editing *state) {
    return state->words[roll_below(state->random, state->count)];
}

static tl_span any_hint(const editing *state) {
    int count = (int)state->hints->count;
    return count ? string_span(state->hints->items[roll_below(state->random, count)])
                 : any_word(state);
}

static void change_number(editing *state, long long number) {
    int kind = roll_below(state->random, 4);
    long long other = 0;
    if (kind < 2 && read_number(kind ? any_hint(state) : any_word(state), &other))
        number = other + (roll_percent(state->random, 70) ? 0 : roll_between(state->random, -1, 1));
    else if (kind == 2)
        number += roll_percent(state->random, 50) ? 1 : -1;
    else
        number = (long long)(roll_bits(state->random) % (uint64_t)(2 * llabs(number) + 2));
    tl_text_format(&state->made, "%lld", number);
}

static void change_characters(editing *state, tl_span word) {
    text_set(&state->made, word);
    size_t place = roll_bits(state->random) % word.length;
    int kind = roll_below(state->random, 3);
    tl_span donor = kind == 0 ? any_hint(state) : any_word(state);
    char *character = &state->made.data[place];
    if (kind == 0)
        memcpy(character, donor.data,
               (size_t)lesser((int)donor.length, (int)(word.length - place)));
    else if (kind == 1 && isalpha((unsigned char)*character))
        *character = (char)((*character < 'a' ? 'A' : 'a') + roll_below(state->random, 26));
    else
        *character = donor.data[roll_bits(state->random) % donor.length];
}

// A word of digits may also be a row of a grid.
static void change_word(editing *state) {
    tl_span *word = &state->words[state->place];
    long long number = 0;
    if (read_number(*word, &number) && (word->length < 3 || roll_percent(state->random, 75)))
        change_number(state, number);
    else
        change_characters(state, *word);
    *word = tl_text_span(&state->made);
}

// Numbers that are not negative come in their order.
static int compare_words(const void *left, const void *right) {
    const tl_span *first = left, *second = right;
    if (first->length != second->length)
        return first->length < second->length ? -1 : 1;
    return memcmp(first->data, second->data, first->length);
}

static void swap_words(tl_span *first, tl_span *second) {
    tl_span held = *first;
    *first = *second;
    *second = held;
}

static void reshape_run(editing *state) {
    if (roll_percent(state->random, 30)) // All but the sizes at the start.
        state->place = lesser(roll_between(state->random, 1, 3), state->count - 1);
    int left = state->count - state->place, kind = roll_below(state->random, 4);
    int count = roll_percent(state->random, 40) ? left : roll_between(state->random, 1, left);
    tl_span *run = state->words + state->place;
    if (kind <= 1)
        qsort(run, (size_t)count, sizeof *run, compare_words);
    for (int i = 0; i < count / 2 && (kind == 1 || kind == 2); i++)
        swap_words(&run[i], &run[count - 1 - i]);
    for (int i = 1; i < count && kind == 3; i++)
        run[i] = run[0];
}

static void edit(editing *state) {
    state->place = roll_below(state->random, state->count);
    int kind = roll_below(state->random, 10);
    if (kind < 7)
        change_word(state);
    else if (kind == 7)
        swap_words(&state->words[state->place],
                   &state->words[roll_below(state->random, state->count)]);
    else
        reshape_run(state);
}

void text_mutate(tl_span text, const string_list *words, dice *random, tl_text *out) {
    editing state = {.words = tl_allocate(text.length / 2 + 1, sizeof(tl_span)),
                     .hints = words,
                     .random = random};
    tl_span rest = text;
    for (tl_span word; (word = tl_span_word(&rest)).length;)
        state.words[state.count++] = word;
    if (state.count)
        edit(&state);
    tl_text_truncate(out, 0);
    rest = text;
    for (int i = 0; i < state.count; i++) {
        const char *blanks = rest.data;
        tl_text_append(out, blanks, (size_t)(tl_span_word(&rest).data - blanks));
        tl_text_append(out, state.words[i].data, state.words[i].length);
    }
    tl_text_append(out, rest.data, rest.length);
    tl_text_free(&state.made);
    free(state.words);
}
