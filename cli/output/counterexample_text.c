// A program's failing case and its explanation, as the terminal shows them.
#include "base/characters.h"
#include "base/translation.h"
#include "cli/output/counterexample.h"
#include "cli/output/results.h"

#include <stdlib.h>
#include <string.h>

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

// What matters of a case that is too much work is its size, not its text. Returns whether
// all of it is shown.
static bool add_heavy_input(page *sheet, tl_span input) {
    size_t lines = line_count(input);
    if (lines <= LINES_OF_A_HEAVY_CASE && input.length <= BYTES_OF_A_HEAVY_CASE) {
        page_block(sheet, _("Input"), input);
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
    page_block(sheet, title, tl_span_clip(start, BYTES_IF_CUT));
    return false;
}

static void add_end_of_errors(page *sheet, tl_span errors) {
    tl_span end = errors;
    for (size_t lines = line_count(errors); lines > LINES_OF_ERRORS; lines--)
        tl_span_line(&end);
    while (end.length > BYTES_OF_ERRORS || (end.length && is_inside_a_character(*end.data)))
        span_advance(&end, 1);
    if (word_count(errors))
        page_block(sheet,
                   end.length < errors.length ? _("Standard error, its end") : _("Standard error"),
                   end);
}

static void add_outputs(page *sheet, const json_object *result) {
    bool is_sifted = json_member(result, KEY_GOT_SIFTED),
         is_long = json_member(result, KEY_GOT_EXCERPT);
    if (json_member(result, KEY_EXPECTED))
        page_block(sheet, is_long ? _("Expected, around the first difference") : _("Expected"),
                   json_span(result, is_long ? KEY_EXPECTED_EXCERPT : KEY_EXPECTED));
    page_block(sheet, is_sifted ? _("Got, without its extra text") : _("Got"),
               json_span(result, is_long     ? KEY_GOT_EXCERPT
                                 : is_sifted ? KEY_GOT_SIFTED
                                             : KEY_GOT));
}

static void add_stories(page *sheet, const json_object *result) {
    if (json_member(result, KEY_YOUR_ROUTE))
        tl_text_format(&sheet->text, _("\n%sYour route%s%s"), page_colour(sheet, BOLD),
                       page_colour(sheet, PLAIN), json_string(result, KEY_YOUR_ROUTE));
    if (json_member(result, KEY_EXPLANATION))
        tl_text_format(&sheet->text, "\n%s", json_string(result, KEY_EXPLANATION));
}

bool page_counterexample(page *sheet, const json_object *result) {
    const char *ending = json_string(result, KEY_VERDICT);
    tl_span input = json_span(result, KEY_INPUT);
    if (strcmp(ending, verdict_name(TIME_LIMIT)) == 0 ||
        strcmp(ending, verdict_name(MEMORY_LIMIT)) == 0) {
        bool is_whole = add_heavy_input(sheet, input);
        add_end_of_errors(sheet, json_span(result, KEY_STDERR));
        if (json_member(result, KEY_EFFORT))
            page_line(sheet, "\n", json_string(result, KEY_EFFORT));
        return is_whole;
    }
    page_block(sheet, _("Input"), input);
    add_outputs(sheet, result);
    add_end_of_errors(sheet, json_span(result, KEY_STDERR));
    add_stories(sheet, result);
    return fits_in_a_block(input);
}

void print_counterexample(const json_object *result) {
    uint64_t cases = (uint64_t)json_number(result, KEY_CASES);
    printf(P_("%s%s%s after %s case: %s\n", "%s%s%s after %s cases: %s\n", cases), colour(BAD),
           json_string(result, KEY_VERDICT), colour(PLAIN), grouped(cases).digits,
           json_string(result, KEY_DETAIL));
    page sheet = {0};
    page_counterexample(&sheet, result);
    print_text(&sheet.text);
}

void page_explanation(page *sheet, const json_object *result) {
    if (json_member(result, KEY_YOUR_PLAY))
        tl_text_format(&sheet->text, "\n%s", json_string(result, KEY_YOUR_PLAY));
    if (json_member(result, KEY_HINT))
        tl_text_format(&sheet->text, _("\n%sLikely mistake:%s %s\n"), page_colour(sheet, BOLD),
                       page_colour(sheet, PLAIN), json_string(result, KEY_HINT));
    page_lines(sheet, "\n", json_member(result, KEY_REMARKS));
}

void print_explanation(const json_object *result) {
    page sheet = {0};
    page_explanation(&sheet, result);
    print_text(&sheet.text);
}
