// Best cases and tape mutations against a simulated program, and the tidying of libFuzzer's
// reports.
#include "tests/support/support.h"

#include "cases/tape/mutate.h"
#include "fuzz/libfuzzer/crash_log.h"
#include "judge/guided/best_cases.h"
#include "runner/support/tape/format.h"

enum { LETTERS = 26, CHOICES = 13 };
static const char WORD[] = "forest";

static tape_choice *choices_of(const tl_text *tape) {
    return (tape_choice *)(void *)tape->data;
}

static tl_text tape_of(const char *letters) {
    tl_text tape = {0};
    for (; *letters; letters++) {
        tape_choice choice = {(uint64_t)(*letters - 'a'), LETTERS};
        tl_text_append(&tape, (const char *)&choice, sizeof choice);
    }
    return tape;
}

// The program takes one edge for each letter of the word that it finds, after the first choice.
static size_t run_program(const tl_text *tape, edge_count *edges) {
    size_t longest = 0;
    for (size_t start = 1; start < CHOICES; start++) {
        size_t length = 0;
        while (WORD[length] && start + length < CHOICES &&
               choices_of(tape)[start + length].value == (uint64_t)(WORD[length] - 'a'))
            length++;
        longest = length > longest ? length : longest;
    }
    for (size_t i = 0; i <= longest; i++)
        edges[i] = (edge_count){i + 1, 1};
    return longest + 1;
}

static bool best_cases_find_word(const char *first_case, uint64_t seed) {
    best_cases all = {0};
    case_change next = {0};
    dice random = {seed};
    tl_text tape = tape_of(first_case);
    edge_count edges[sizeof WORD];
    coverage counted = {edges};
    for (int runs = 0; runs < 3000 && counted.count < sizeof WORD; runs++) {
        tl_text_truncate(&tape, CHOICES * sizeof(tape_choice));
        counted.count = run_program(&tape, edges);
        traced_case made = {&counted, tl_text_span(&tape), CHOICES};
        best_cases_report(&all, &next, &made);
        best_cases_note(&all, &made);
        assert_true(best_cases_choose(&all, &random, &next));
        text_set(&tape, tl_text_span(&next.parent));
        if (next.parts)
            (next.drops ? tape_drop : tape_redraw)(&tape, next.marked, &random);
    }
    tl_text_free(&tape);
    case_change_free(&next);
    best_cases_free(&all);
    return counted.count == sizeof WORD;
}

TEST(leads_spell_a_word_even_from_a_start_with_no_room_after_it) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        assert_true(best_cases_find_word("aaaaaaaaaaaaa", seed));
        assert_true(best_cases_find_word("aaaaaaaaaafor", seed));
    }
}

TEST(mutated_choices_stay_below_their_bounds) {
    static const uint64_t bounds[] = {1, 2, LETTERS, 1000, UINT64_C(1) << 31, INT64_MAX};
    string_list words = {0};
    list_add_words(&words, "0 7 999999999999999999 Ab9 +");
    dice random = {1};
    tl_text partner = tape_of("partner");
    for (size_t round = 0; round < 20000; round++) {
        tl_text tape = {0};
        for (size_t i = 0; i <= round % 9; i++) {
            uint64_t bound = bounds[roll_below(&random, COUNT_OF(bounds))];
            tape_choice choice = {roll_bits(&random) % bound, bound};
            tl_text_append(&tape, (const char *)&choice, sizeof choice);
        }
        tape_mutate(&tape, &(tape_mutation){tl_text_span(&partner), &words, round % 11, &random});
        for (size_t i = 0; i < tape.length / sizeof(tape_choice); i++)
            assert_true(choices_of(&tape)[i].value < choices_of(&tape)[i].bound);
        tl_text_free(&tape);
    }
    tl_text_free(&partner);
    list_free(&words);
}

TEST(the_report_of_a_hang_loses_its_dumps_and_addresses) {
    tl_text tidy = {0};
    crash_log_tidy(span_of("#7\tNEW    cov: 9\n"
                           "MS: 1 Custom-; base unit: 5ba93c9d\n"
                           "0x33,0x20,\n"
                           "3 \n"
                           "Base64: MyA=\n"
                           "==12== ERROR: libFuzzer: timeout after 20 seconds\n"
                           "    #0 0x55d0c1 in search levels.c:9:5\n"
                           "    #1 0x55d0f2 in fuzzer::Fuzzer::RunOne\n"),
                   &tidy);
    assert_string_equal(tl_text_string(&tidy), " ERROR: libFuzzer: timeout after 20 seconds\n"
                                               "    #0 in search levels.c:9:5\n");
    tl_text_free(&tidy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leads_spell_a_word_even_from_a_start_with_no_room_after_it),
        cmocka_unit_test(mutated_choices_stay_below_their_bounds),
        cmocka_unit_test(the_report_of_a_hang_loses_its_dumps_and_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
