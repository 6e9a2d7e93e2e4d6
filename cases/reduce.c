#include "cases/reduce.h"

#include "base/random.h"
#include "cases/ladder.h"
#include "system/memo.h"
#include "system/strings.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>

// A count is sought among so many words at the start, and on the line before what it counts.
enum { WORDS_OF_A_HEADING = 3, MOST_DIGITS = 18 };
enum { MOST_RUNS_OF_A_LENGTH = 64 };

typedef struct {
    tl_text *best, candidate;
    const case_attempts *attempts;
    memo outcomes; // By a candidate's signature.
    bool has_stopped, has_gained;
} reducer;

// Some bytes of the best text, and what takes their place.
typedef struct {
    size_t start, end;
    char with[MOST_DIGITS + 2];
} splice;

static candidate_outcome try_splices(reducer *state, const splice *splices, size_t count) {
    tl_text *text = &state->candidate;
    tl_text_truncate(text, 0);
    size_t copied = 0;
    for (size_t i = 0; i < count; copied = splices[i++].end) {
        tl_text_append(text, state->best->data + copied, splices[i].start - copied);
        tl_text_add(text, splices[i].with);
    }
    tl_text_append(text, state->best->data + copied, state->best->length - copied);
    uint64_t signature = signature_of(tl_text_span(text));
    int64_t outcome = CANDIDATE_PASSES;
    if (state->has_stopped || !text->length || memo_find(&state->outcomes, signature, &outcome))
        return (candidate_outcome)outcome;
    outcome = state->attempts->attempt(state->attempts->context, tl_text_span(text));
    memo_set(&state->outcomes, signature, outcome);
    state->has_stopped = outcome == CANDIDATE_STOP;
    state->has_gained |= outcome == CANDIDATE_FAILS;
    if (outcome == CANDIDATE_FAILS)
        text_set(state->best, tl_text_span(text));
    return (candidate_outcome)outcome;
}

// The first word from a place on. It is empty at the end.
static splice word_from(const tl_text *text, size_t place) {
    tl_span rest = {text->data + place, text->length - place}, word = tl_span_word(&rest);
    size_t start = word.length ? (size_t)(word.data - text->data) : text->length;
    return (splice){start, start + word.length};
}

// -1 unless it is all digits, and few enough.
static int64_t number_in(const tl_text *text, splice word) {
    int64_t number = 0;
    for (size_t i = word.start; i < word.end; i++) {
        if (!isdigit((unsigned char)text->data[i]) || i - word.start == MOST_DIGITS)
            return -1;
        number = number * 10 + (text->data[i] - '0');
    }
    return number;
}

static size_t start_of_line(const tl_text *text, size_t place) {
    while (place && text->data[place - 1] != '\n')
        place--;
    return place;
}

static bool drop_with_count(reducer *state, splice gone, int64_t pieces, size_t heading) {
    splice word = {.end = heading};
    for (int i = 0; i < WORDS_OF_A_HEADING; i++) {
        word = word_from(state->best, word.end);
        int64_t count = number_in(state->best, word);
        if (word.end > gone.start || count < pieces)
            continue;
        snprintf(word.with, sizeof word.with, "%" PRId64, count - pieces);
        if (try_splices(state, (splice[]){word, gone}, 2) == CANDIDATE_FAILS)
            return true;
    }
    return false;
}

static bool drop(reducer *state, splice gone, int64_t pieces) {
    candidate_outcome outcome = try_splices(state, &gone, 1);
    if (outcome != CANDIDATE_ILLEGAL)
        return outcome == CANDIDATE_FAILS;
    size_t line = start_of_line(state->best, gone.start);
    return drop_with_count(state, gone, pieces, 0) ||
           (line && drop_with_count(state, gone, pieces, start_of_line(state->best, line - 1)));
}

// Up to `most` pieces from `start` on, each with the mark that ends it. Words stay within a line,
// and its last ones take the blank before them.
static splice run_from(const tl_text *text, size_t start, char mark, size_t most, size_t *count) {
    splice run = {start, start};
    for (*count = 0; *count < most && run.end < text->length; ++*count) {
        while (run.end < text->length && text->data[run.end] != mark && text->data[run.end] != '\n')
            run.end++;
        if (run.end == text->length || text->data[run.end] != mark) {
            run.start -= start && text->data[start - 1] == mark;
            ++*count;
            break;
        }
        run.end++;
    }
    return run;
}

static void drop_runs(reducer *state, char mark, size_t pieces) {
    for (size_t length = (pieces + 1) / 2; length && pieces / length <= 2 * MOST_RUNS_OF_A_LENGTH;
         length /= 2) {
        for (size_t start = 0, count = 0; start < state->best->length && !state->has_stopped;) {
            splice run = run_from(state->best, start, mark, length, &count);
            if (run.start == run.end || !drop(state, run, (int64_t)count))
                start = MAX(run.end, start + 1);
        }
    }
}

static void lower_number(reducer *state, splice word, int64_t high) {
    for (int64_t low = -1, middle = 0; ladder_between(low, high, &middle);) {
        int length = snprintf(word.with, sizeof word.with, "%" PRId64, middle);
        if (try_splices(state, &word, 1) != CANDIDATE_FAILS) {
            low = middle;
            continue;
        }
        high = middle;
        word.end = word.start + (size_t)length;
    }
}

static void shorten_word(reducer *state, splice word) {
    for (size_t cut = (word.end - word.start) / 2; cut; cut /= 2)
        while (cut < word.end - word.start &&
               (try_splices(state, &(splice){word.end - cut, word.end}, 1) == CANDIDATE_FAILS ||
                try_splices(state, &(splice){word.start, word.start + cut}, 1) == CANDIDATE_FAILS))
            word.end -= cut;
}

static void simplify_words(reducer *state) {
    for (splice word = word_from(state->best, 0); word.start < word.end && !state->has_stopped;
         word = word_from(state->best, word_from(state->best, word.start).end)) {
        int64_t number = number_in(state->best, word);
        if (number >= 0)
            lower_number(state, word, number);
        else
            shorten_word(state, word);
    }
}

void text_reduce(tl_text *best, const case_attempts *attempts) {
    reducer state = {best, .attempts = attempts, .has_gained = true};
    while (state.has_gained && !state.has_stopped && best->length) {
        state.has_gained = false;
        drop_runs(&state, '\n', line_count(tl_text_span(best)));
        drop_runs(&state, ' ', word_count(tl_text_span(best)));
        simplify_words(&state);
    }
    tl_text_free(&state.candidate);
    memo_free(&state.outcomes);
}
