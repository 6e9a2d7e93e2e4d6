// The pass that makes words plainer: grids, strings, names, fractions and very long numbers.
#include "cases/shrinking/descent.h"

#include <string.h>

// The places of the letters that may change: those of words, of fractions, and of numbers so long
// that they may be rows of digits.
static index_list find_letters(const document *page) {
    index_list letters = {0};
    for (size_t token = 0; token < page->token_count; token++) {
        const text_token *word = &page->tokens[token];
        size_t first = word->kind == TOKEN_REAL ? word->whole_length + 1 : 0;
        if (word->kind == TOKEN_INTEGER && word->length < 4)
            continue;
        for (size_t i = first; i < word->length; i++)
            index_add(&letters, word->start + i);
    }
    return letters;
}

static bool is_plainer(char letter, char other) {
    return text_is_simpler((tl_span){&letter, 1}, (tl_span){&other, 1});
}

static char first_of_kind(char letter) {
    if (letter >= 'a' && letter <= 'z')
        return 'a';
    if (letter >= 'A' && letter <= 'Z')
        return 'A';
    return letter >= '0' && letter <= '9' ? '0' : '.';
}

// Changes the letter `from` in all the places, or with 0 every letter that is less plain.
static bool replace(descent *state, const size_t *places, size_t count, char from, char to) {
    for (size_t i = 0; i < count; i++) {
        char letter = state->page.text.data[places[i]];
        if (from ? letter == from : is_plainer(to, letter))
            patch_replace(&state->patches, places[i], places[i] + 1, (tl_span){&to, 1});
    }
    return state->patches.count && descent_take(state);
}

// The letters in use, plainest first. The caller frees them.
static tl_text alphabet_of(const descent *state, const index_list *letters) {
    bool used[256] = {0};
    for (size_t i = 0; i < letters->count; i++)
        used[(unsigned char)state->page.text.data[letters->items[i]]] = true;
    tl_text alphabet = {0};
    tl_text_repeat(&alphabet, '.', used['.']);
    for (int letter = '!'; letter <= '~'; letter++)
        tl_text_repeat(&alphabet, (char)letter, used[letter] && letter != '.');
    return alphabet;
}

// Renames each letter everywhere, which keeps palindromes and matches as they are.
static void rename_letters(descent *state, const index_list *letters) {
    tl_text alphabet = alphabet_of(state, letters);
    for (size_t i = 0; i < fewer(alphabet.length, descent_allowance(state)); i++) {
        char from = alphabet.data[i], first = first_of_kind(from), unused = first;
        while (unused < from && memchr(alphabet.data, unused, alphabet.length))
            unused++;
        const char targets[] = {first, alphabet.data[0], unused};
        for (size_t j = 0; j < sizeof targets && alphabet.data[i] == from; j++)
            if (is_plainer(targets[j], from) &&
                replace(state, letters->items, letters->count, from, targets[j]))
                alphabet.data[i] = targets[j];
    }
    tl_text_free(&alphabet);
}

static void flatten_pieces(descent *state, const index_list *letters) {
    tl_text alphabet = alphabet_of(state, letters);
    size_t smallest = more(1, letters->count / descent_allowance(state));
    for (size_t piece = letters->count; piece >= smallest && alphabet.length; piece /= 2)
        for (size_t first = 0; first < letters->count && !state->stopped; first += piece) {
            const size_t *places = letters->items + first;
            size_t count = fewer(piece, letters->count - first);
            char of_kind = first_of_kind(state->page.text.data[*places]);
            if (replace(state, places, count, 0, alphabet.data[0]) ||
                replace(state, places, count, 0, of_kind))
                continue;
            if (count == 1 && of_kind != '.')
                replace(state, places, count, 0, (char)(of_kind + 1));
        }
    tl_text_free(&alphabet);
}

// Replaces a word wherever it stands, as a name must be.
static bool rename_word(descent *state, size_t token, tl_span name) {
    const document *page = &state->page;
    for (size_t other = 0; other < page->token_count; other++) {
        const text_token *word = &page->tokens[other];
        if (tl_span_equal(token_text(page, other), token_text(page, token)))
            patch_replace(&state->patches, word->start, word->start + word->length, name);
    }
    return descent_take(state);
}

static void shorten_names(descent *state) {
    size_t count = fewer(state->page.token_count, descent_allowance(state));
    char fresh = 0;
    for (size_t token = 0; token < count && !state->stopped; token++) {
        tl_span word = token_text(&state->page, token);
        char first = first_of_kind(word.data[0]);
        if (word.length < 2 || (first != 'a' && first != 'A'))
            continue;
        char name = (char)(first + fresh % 26);
        if (rename_word(state, token, (tl_span){&name, 1}))
            fresh = (char)((fresh + 1) % 26);
        else
            rename_word(state, token, (tl_span){word.data, (word.length + 1) / 2});
    }
}

void simplify_words(descent *state) {
    shorten_names(state);
    index_list letters = find_letters(&state->page);
    rename_letters(state, &letters);
    flatten_pieces(state, &letters);
    free(letters.items);
}
