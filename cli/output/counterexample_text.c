// A program's failing case and its explanation, as the terminal shows them.
#include "base/characters.h"
#include "base/translation.h"
#include "cli/output/counterexample.h"
#include "cli/output/results.h"

enum {
    LINES_OF_A_HEAVY_CASE = 12,
    LINES_IF_CUT = 3,
    BYTES_OF_A_HEAVY_CASE = 300,
    BYTES_IF_CUT = 150
};
enum { LINES_OF_ERRORS = 8, BYTES_OF_ERRORS = 800 };

static bool is_inside_a_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

// Returns whether all of it is shown.
static bool add_heavy_input(FILE *out, tl_span input) {
    size_t lines = line_count(input);
    if (lines <= LINES_OF_A_HEAVY_CASE && input.length <= BYTES_OF_A_HEAVY_CASE) {
        print_block(out, _("Input"), input);
        return true;
    }
    tl_span rest = input;
    for (int i = 0; i < LINES_IF_CUT; i++)
        tl_span_line(&rest);
    tl_span start = {input.data, input.length - rest.length};
    g_autofree char *title = string_format(
        P_("Input: the start of %s line, %s words and %s bytes",
           "Input: the start of %s lines, %s words and %s bytes", lines),
        grouped(lines).digits, grouped(word_count(input)).digits, grouped(input.length).digits);
    print_block(out, title, tl_span_clip(start, BYTES_IF_CUT));
    return false;
}

static void add_end_of_errors(FILE *out, tl_span errors) {
    tl_span end = errors;
    for (size_t lines = line_count(errors); lines > LINES_OF_ERRORS; lines--)
        tl_span_line(&end);
    while (end.length > BYTES_OF_ERRORS || (end.length && is_inside_a_character(*end.data)))
        span_advance(&end, 1);
    if (word_count(errors))
        print_block(out,
                    end.length < errors.length ? _("Standard error, its end") : _("Standard error"),
                    end);
}

static void add_outputs(FILE *out, const json_object *result) {
    bool is_filtered = json_member(result, KEY_GOT_SIFTED),
         is_long = json_member(result, KEY_GOT_EXCERPT);
    if (json_member(result, KEY_EXPECTED))
        print_block(out, is_long ? _("Expected, around the first difference") : _("Expected"),
                    json_span(result, is_long ? KEY_EXPECTED_EXCERPT : KEY_EXPECTED));
    print_block(out, is_filtered ? _("Got, without its extra text") : _("Got"),
                json_span(result, is_long       ? KEY_GOT_EXCERPT
                                  : is_filtered ? KEY_GOT_SIFTED
                                                : KEY_GOT));
}

static void add_stories(FILE *out, const json_object *result) {
    if (json_member(result, KEY_YOUR_ROUTE))
        fprintf(out, _("\n%sYour route%s%s"), colour_on(out, BOLD), colour_on(out, PLAIN),
                json_string(result, KEY_YOUR_ROUTE));
    if (json_member(result, KEY_EXPLANATION))
        fprintf(out, "\n%s", json_string(result, KEY_EXPLANATION));
}

bool print_failing_case(FILE *out, const json_object *result) {

    tl_span input = json_span(result, KEY_INPUT);
    if (is_too_much_work(result)) {
        bool is_whole = add_heavy_input(out, input);
        add_end_of_errors(out, json_span(result, KEY_STDERR));
        if (json_member(result, KEY_EFFORT))
            print_line(out, "\n", json_string(result, KEY_EFFORT));
        return is_whole;
    }
    print_block(out, _("Input"), input);
    add_outputs(out, result);
    add_end_of_errors(out, json_span(result, KEY_STDERR));
    add_stories(out, result);
    return fits_in_a_block(input);
}

void print_counterexample(const json_object *result) {
    uint64_t cases = json_count(result, KEY_CASES);
    printf(P_("%s%s%s after %s case: %s\n", "%s%s%s after %s cases: %s\n", cases), colour(BAD),
           json_string(result, KEY_VERDICT), colour(PLAIN), grouped(cases).digits,
           json_string(result, KEY_DETAIL));
    print_failing_case(stdout, result);
}

void print_hint(FILE *out, const json_object *result) {
    if (json_member(result, KEY_HINT))
        fprintf(out, _("\n%sLikely mistake:%s %s\n"), colour_on(out, BOLD), colour_on(out, PLAIN),
                json_string(result, KEY_HINT));
}

void print_explanation(FILE *out, const json_object *result) {
    if (json_member(result, KEY_YOUR_PLAY))
        fprintf(out, "\n%s", json_string(result, KEY_YOUR_PLAY));
    print_hint(out, result);
    print_lines(out, "\n", json_member(result, KEY_REMARKS));
}
