// A program's failing case and its explanation, as the terminal shows them.
#include "base/numbers.h"
#include "cli/counterexample.h"
#include "cli/results.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINES_OF_A_HEAVY_CASE = 12,
    LINES_IF_CUT = 3,
    BYTES_OF_A_HEAVY_CASE = 300,
    BYTES_IF_CUT = 150
};
enum { LINES_OF_ERRORS = 8, BYTES_OF_ERRORS = 800 };

static size_t line_count(tl_span text) {
    size_t count = 0;
    for (; text.length; count++)
        tl_span_line(&text);
    return count;
}

static bool is_inside_a_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

// What matters of a case that is too much work is its size, not its text.
static void print_heavy_input(tl_span input) {
    size_t lines = line_count(input);
    if (lines <= LINES_OF_A_HEAVY_CASE && input.length <= BYTES_OF_A_HEAVY_CASE) {
        print_block("Input", input);
        return;
    }
    tl_span rest = input;
    for (int i = 0; i < LINES_IF_CUT; i++)
        tl_span_line(&rest);
    size_t shown = input.length - rest.length;
    if (shown > BYTES_IF_CUT)
        for (shown = BYTES_IF_CUT; shown && is_inside_a_character(input.data[shown]);)
            shown--;
    char *title = string_format("Input: the start of %s line%s, %s words and %s bytes",
                                grouped(lines).digits, plural((long long)lines),
                                grouped(word_count(input)).digits, grouped(input.length).digits);
    print_block(title, (tl_span){input.data, shown});
    free(title);
}

static void print_end_of_errors(tl_span errors) {
    tl_span end = errors;
    for (size_t lines = line_count(errors); lines > LINES_OF_ERRORS; lines--)
        tl_span_line(&end);
    while (end.length > BYTES_OF_ERRORS || (end.length && is_inside_a_character(*end.data)))
        span_advance(&end, 1);
    if (word_count(errors))
        print_block(end.length < errors.length ? "Standard error, its end" : "Standard error", end);
}

static void print_outputs(const json_object *result) {
    bool is_sifted = json_member(result, KEY_GOT_SIFTED),
         is_long = json_member(result, KEY_GOT_EXCERPT);
    print_block(is_long ? "Expected, around the first difference" : "Expected",
                json_span(result, is_long ? KEY_EXPECTED_EXCERPT : KEY_EXPECTED));
    print_block(is_sifted ? "Got, without its extra text" : "Got",
                json_span(result, is_long     ? KEY_GOT_EXCERPT
                                  : is_sifted ? KEY_GOT_SIFTED
                                              : KEY_GOT));
}

static void print_stories(const json_object *result) {
    if (json_member(result, KEY_YOUR_ROUTE))
        printf("\n%sYour route%s%s", colour(BOLD), colour(PLAIN),
               json_string(result, KEY_YOUR_ROUTE));
    if (json_member(result, KEY_EXPLANATION))
        printf("\n%s", json_string(result, KEY_EXPLANATION));
    if (json_member(result, KEY_YOUR_PLAY))
        printf("\n%s", json_string(result, KEY_YOUR_PLAY));
}

void print_counterexample(const json_object *result) {
    uint64_t cases = (uint64_t)json_number(result, KEY_CASES);
    const char *ending = json_string(result, KEY_VERDICT);
    printf("%s%s%s after %s case%s: %s\n", colour(BAD), ending, colour(PLAIN),
           grouped(cases).digits, plural((long long)cases), json_string(result, KEY_DETAIL));
    if (strcmp(ending, verdict_name(TIME_LIMIT)) == 0 ||
        strcmp(ending, verdict_name(MEMORY_LIMIT)) == 0) {
        print_heavy_input(json_span(result, KEY_INPUT));
        print_end_of_errors(json_span(result, KEY_STDERR));
        if (json_member(result, KEY_EFFORT))
            print_line("\n", json_string(result, KEY_EFFORT));
        return;
    }
    print_block("Input", json_span(result, KEY_INPUT));
    print_outputs(result);
    print_end_of_errors(json_span(result, KEY_STDERR));
    print_stories(result);
}

void print_explanation(const json_object *result) {
    if (json_member(result, KEY_HINT))
        printf("\n%sLikely mistake:%s %s\n", colour(BOLD), colour(PLAIN),
               json_string(result, KEY_HINT));
    print_lines(json_member(result, KEY_REMARKS), "\n");
}
