#include "judge/search/repeats.h"

#include "base/random.h"

// Beyond this many, cases are taken for new without being remembered.
enum { MOST_REMEMBERED = 1 << 20 };
enum { LEAST_IN_A_ROW = 20, IN_A_ROW_FOR_EACH_CASE = 6, TURNS_OUT_OF_ORDER = 4 };
static const int64_t STORED = -1;

case_novelty repeats_note(repeat_record *known, tl_span input, uint64_t number, bool is_stored,
                          int jobs) {
    uint64_t signature = signature_of(input);
    int64_t first = STORED;
    bool was_met = memo_find(&known->first_numbers, signature, &first);
    if (!is_stored && first != STORED && (uint64_t)first < number) {
        if (++known->in_a_row > TURNS_OUT_OF_ORDER * (uint64_t)jobs)
            memo_add(&known->recurring, signature);
        known->last_repeat = number;
        return CASE_IS_REPEAT;
    }
    if (was_met ? !is_stored : known->first_numbers.count < MOST_REMEMBERED)
        memo_set(&known->first_numbers, signature, is_stored ? STORED : (int64_t)number);
    if (!is_stored && first == STORED) {
        known->generated++;
        known->in_a_row = 0;
        memo_free(&known->recurring);
    }
    if (!was_met || first == (int64_t)number)
        return CASE_IS_FIRST;
    if (is_stored || first == STORED)
        return CASE_IS_AGAIN;
    known->last_repeat = (uint64_t)first;
    return CASE_IS_LATE;
}

bool repeats_exhaust_the_generators(const repeat_record *known) {
    return known->in_a_row >= LEAST_IN_A_ROW + IN_A_ROW_FOR_EACH_CASE * known->generated &&
           known->recurring.count > 1 && 2 * known->recurring.count > known->generated;
}

void repeats_free(repeat_record *known) {
    memo_free(&known->first_numbers);
    memo_free(&known->recurring);
}
