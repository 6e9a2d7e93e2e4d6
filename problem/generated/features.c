// With nothing known of the problem, variety is that of sizes, first numbers and answers.
#include "problem/generated/operations.h"

#include "base/numbers.h"
#include "base/random.h"

enum { BAND = 64 };
enum {
    BAND_BYTES,
    BAND_LINES,
    BAND_LONGEST_WORD,
    BAND_FIRST_WORD,
    BAND_GENERATOR,
    BAND_ANSWER_BYTES,
    BAND_ANSWER
};

static void note_magnitude(uint8_t *counters, int band, size_t value) {
    int rough = 0;
    for (; value >= 4; value /= 2)
        rough += 2;
    counters[band * BAND + lesser(rough + (int)value, BAND - 1)] = 1;
}

static void note_word(uint8_t *counters, int band, tl_span text) {
    counters[band * BAND + (int)(signature_of(tl_span_word(&text)) % BAND)] = 1;
}

void generated_features(problem_context *context, const test_case *item,
                        uint8_t counters[CASE_FEATURES]) {
    (void)context;
    size_t longest = 0;
    for (tl_span rest = tl_text_span(&item->input), word; (word = tl_span_word(&rest)).length;)
        longest = MAX(longest, word.length);
    note_magnitude(counters, BAND_BYTES, item->input.length);
    note_magnitude(counters, BAND_LINES, line_count(tl_text_span(&item->input)));
    note_magnitude(counters, BAND_LONGEST_WORD, longest);
    note_magnitude(counters, BAND_ANSWER_BYTES, item->expected.length);
    note_word(counters, BAND_FIRST_WORD, tl_text_span(&item->input));
    note_word(counters, BAND_GENERATOR, tl_text_span(&item->name));
    note_word(counters, BAND_ANSWER, tl_text_span(&item->expected));
}
