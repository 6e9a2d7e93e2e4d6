// What the parsers put up with, and what they say of the rest.
#include "tests/support/support.h"

#include "fuzz/cases.h"
#include "fuzz/generate.h"
#include "solver/marble/parts.h"

#include <sys/socket.h>
#include <unistd.h>

static const struct {
    const char *start, *space, *line_end;
} HABITS[] = {
    {"", " ", "\r\n"},           {"", " ", "\r"},
    {"\xEF\xBB\xBF", " ", "\n"}, {"\n \n", " ", "\n\n"},
    {"  ", "\t", " \t\n    "},   {"\xC2\xA0", "\xC2\xA0", "\xC2\xA0\r\n"},
    {"", "\xE3\x80\x80", "\n"},  {"", "   ", "\xE2\x80\x8B\n"},
};

// Each byte arrives by itself, so every boundary between reads is met.
static void expect_same_case(const tl_problem *problem, tl_span text, uint64_t signature,
                             void *input) {
    tl_error error = {0};
    if (!tl_case_parse(problem, text, "text", input, &error))
        fail_msg("%s", error.message);
    assert_int_equal(case_signature(problem, input), signature);
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, ends), 0);
    size_t sent = 0;
    while (sent < text.length && write(ends[1], text.data + sent, 1) == 1)
        sent++;
    close(ends[1]);
    tl_scanner *scanner = tl_scanner_of_file(ends[0], "trickle", &error);
    if (sent == text.length) {
        assert_true(problem->read(scanner, input));
        assert_false(tl_scan_more(scanner));
        assert_int_equal(case_signature(problem, input), signature);
    }
    tl_scanner_close(scanner);
    close(ends[0]);
}

static void expect_same_in_utf16(const tl_problem *problem, tl_span exact, uint64_t signature,
                                 void *input) {
    for (int form = 0; form < 4; form++) {
        tl_text text = {0};
        if (form & 2)
            tl_text_add(&text, form & 1 ? "\xFE\xFF" : "\xFF\xFE");
        for (size_t i = 0; i < exact.length; i++)
            tl_text_append(&text, (char[]){'\0', exact.data[i], '\0'} + !(form & 1), 2);
        expect_same_case(problem, tl_text_span(&text), signature, input);
        tl_text_free(&text);
    }
}

TEST(cases_read_the_same_however_they_were_saved) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        const tl_problem *problem = builtin->problem;
        void *input = tl_case_new(problem);
        for (size_t i = 0; i < 3 * COUNT_OF(HABITS); i++) {
            tl_text exact = {0}, text = {0};
            generate_in_tier(builtin, 1, i, TIER_TINY, input);
            problem->write(input, &exact);
            uint64_t signature = case_signature(problem, input);
            tl_text_add(&text, exact.data);
            text_replace(&text, " ", HABITS[i / 3].space);
            text_replace(&text, "\n", HABITS[i / 3].line_end);
            char *saved = string_format("%s%s", HABITS[i / 3].start, text.data);
            expect_same_case(problem, span_of(saved), signature, input);
            assert_false(
                tl_case_parse_strictly(problem, span_of(saved), "text", input, &(tl_error){0}));
            expect_same_case(problem, (tl_span){exact.data, exact.length - 1}, signature, input);
            expect_same_in_utf16(problem, tl_text_span(&exact), signature, input);
            free(saved);
            tl_text_free(&text);
            tl_text_free(&exact);
        }
        free(input);
    }
}

static const struct {
    const tl_problem *problem;
    const char *text, *message;
} REFUSALS[] = {
    {&tl_marble, "", "f:1:1: the input is empty; expected the board's size, N M"},
    {&tl_marble, "3 5\n#####\n#RB0#\n#####\n",
     "f:3:4: found the digit 0; the hole is the letter O"},
    {&tl_marble, "3 5\r\n\r\n#####\r\n  #RBO\r\n",
     "f:4:7: row 2 is too short: it has 4 cells, not 5"},
    {&tl_marble, "3 5\n#####\n#RBO#\n", "f:4:1: the input ends here; expected row 3 of 3"},
    {&tl_marble, "3 6\n######\n#RrBO#\n######\n",
     "f:3:3: a second red marble (R); the first is in row 2, column 2"},
    {&tl_marble, "3 5\n#####\n#RBO.\n#####\n",
     "f:3:5: found '.'; the border is open here, and must be all wall (#)"},
    {&tl_marble, "3 5\n#####\n#R.O#\n#####\n",
     "f:4:1: the board that ends here has no blue marble (B)"},
    {&tl_marble, "3 11\n", "f:1:3: the number of columns is 11; it must be from 3 to 10"},
    {&tl_marble, "18446744073709551621 5\n",
     "f:1:1: the number of rows is 18446744073709551621; it must be from 3 to 10"},
    {&tl_marble, "-3 5\n", "f:1:1: the number of rows is -3; it must be from 3 to 10"},
    {&tl_marble, "\x89PNG",
     "f:1:1: found the byte 0x89 (binary data, not text); expected the number of rows, a whole "
     "number"},
    {&tl_marble, "3 5 7\n", "f:1:5: found the digit 7; the line should end after N M"},
    {&tl_marble, "5 3\n#####\n#RBO#\n#####\n",
     "f:2:4: row 1 is too long: it has 5 cells, not 3; the rows fit with width and height swapped "
     "(the number of rows comes first)"},
    {&tl_marble, "3 5\n#####\n#RBO#\n#####\n#####\n",
     "f:5:1: found '#'; the input should end here, after one case"},
    {&tl_taxi, "2 5 1\n", "f:1:3: the number of passengers is 5; it must be from 1 to 4"},
    {&tl_taxi, "2 1 1\n0 2\n", "f:2:3: a cell is 2; it must be from 0 to 1"},
    {&tl_taxi, "2 1 1\n00\n", "f:2:2: found the digit 0; cells are separated by spaces"},
    {&tl_taxi, "2 1 1\n1 0\n0 0\n1 1\n", "f:4:1: the taxi's cell, (1, 1), is a wall"},
    {&tl_taxi, "2 2 1\n0 0\n0 0\n1 1\n1 1 2 2\n1 1 2 1\n",
     "f:6:1: passenger 2 has the same start as passenger 1"},
    {&tl_taxi, "2 1 1\n0 0\n0 0\n1 1\n1 1 3 2\n", "f:5:5: a row is 3; it must be from 1 to 2"},
    {&tl_fire, "1\n2 3\n@..\n...\n",
     "f:3:3: row 1 is too long: it has 3 cells, not 2; the rows fit with width and height swapped "
     "(the width comes first)"},
    {&tl_fire, "1\n2 3\n@..\n..\n", "f:3:3: row 1 is too long: it has 3 cells, not 2"},
    {&tl_fire, "1\n2 1\n@@\n", "f:3:2: a second runner (@) in map 1"},
    {&tl_fire, "1\n2 1\n.*\n", "f:3:1: map 1, which ends here, has no runner (@)"},
    {&tl_fire, "2\n1 1\n@\n",
     "f:4:1: the input ends here; expected the width and height of map 2 of 2"},
    {&tl_fire, "1\n1001 1\n", "f:2:1: the width is 1001; it must be from 1 to 1000"},
    {&tl_monkey, "31\n", "f:1:1: the number of jumps is 31; it must be from 0 to 30"},
    {&tl_monkey, "0\n1 2\n0 0\n",
     "f:3:3: row 1 is too long: it has 2 cells, not 1; the rows fit with width and height swapped "
     "(the width comes first)"},
    {&tl_monkey, "0\n2 1\n1 0\n", "f:3:1: the top left cell is an obstacle; it must be open"},
    {&tl_monkey, "0\n2 1\n0 1\n", "f:3:3: the bottom right cell is an obstacle; it must be open"},
    {&tl_hide_and_seek, "2 1\n2 2\n", "f:2:1: the edge joins vertex 2 to itself"},
    {&tl_hide_and_seek, "4 2\n1 2\n4 3\n",
     "f:3:1: the graph that ends here is not connected: vertex 3 has no path to vertex 1"},
    {&tl_hide_and_seek, "2 1\n1\n", "f:2:2: the line ends here; expected a vertex"},
};

TEST(refusals_name_the_place_and_the_cause) {
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        void *input = tl_case_new(REFUSALS[i].problem);
        tl_error error = {0};
        assert_false(
            tl_case_parse(REFUSALS[i].problem, span_of(REFUSALS[i].text), "f", input, &error));
        assert_string_equal(error.message, REFUSALS[i].message);
        assert_int_equal(error.kind, TL_BAD_INPUT);
        free(input);
    }
}

// A blank line in front keeps a board off the fast path.
TEST(the_fast_and_the_careful_reader_agree_on_damaged_boards) {
    dice random = {1};
    for (uint64_t i = 0; i < 30000; i++) {
        tl_board quick, careful;
        tl_text text = {0};
        tl_text_add(&text, " \n");
        generate_in_tier(builtin_of(&tl_marble), 2, i % 300, TIER_MEDIUM, &quick);
        tl_marble.write(&quick, &text);
        for (int damage = roll_between(&random, 1, 2); damage > 0; damage--) {
            int place = roll_between(&random, 2, (int)text.length - 1);
            text.data[place] = "#.ORB\n 04r"[roll_below(&random, 10)];
        }
        bool accepted = tl_case_parse(&tl_marble, (tl_span){text.data + 2, text.length - 2}, "f",
                                      &quick, &(tl_error){0});
        assert_int_equal(accepted, tl_case_parse(&tl_marble, tl_text_span(&text), "f", &careful,
                                                 &(tl_error){0}));
        if (accepted)
            assert_memory_equal(&quick, &careful, sizeof quick);
        tl_text_free(&text);
    }
}

#ifdef __SSE2__
TEST(the_fast_reader_takes_exact_boards_of_every_size) {
    for (int size = 0; size < 64; size++) {
        case_plan plan = {builtin_of(&tl_marble), 1, .size = {3 + size / 8, 3 + size % 8}};
        if ((plan.size.rows - 2) * (plan.size.columns - 2) < 3)
            continue;
        tl_board made, got;
        tl_text text = {0};
        tl_error error = {0};
        assert_non_null(generate_case(&plan, 0, &made, &error));
        tl_marble.write(&made, &text);
        tl_scanner *scanner = tl_scanner_of_memory(tl_text_span(&text), "f", &error);
        assert_true(tl_marble_read_quickly(scanner, &got));
        assert_memory_equal(&got, &made, sizeof got);
        tl_scanner_close(scanner);
        tl_text_free(&text);
    }
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_read_the_same_however_they_were_saved),
        cmocka_unit_test(refusals_name_the_place_and_the_cause),
        cmocka_unit_test(the_fast_and_the_careful_reader_agree_on_damaged_boards),
#ifdef __SSE2__
        cmocka_unit_test(the_fast_reader_takes_exact_boards_of_every_size),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
