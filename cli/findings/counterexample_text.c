// A program's failing case and its explanation, as the terminal shows them.
#include "base/characters.h"
#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/output/results.h"
#include "system/files.h"
#include <string.h>

enum {
    LINES_OF_A_HEAVY_CASE = 12,
    LINES_IF_CUT = 3,
    BYTES_OF_A_HEAVY_CASE = 300,
    BYTES_IF_CUT = 150
};
enum {
    LINES_OF_ERRORS = 8,
    BYTES_OF_ERRORS = 800,
    LINES_OF_A_DIALOGUE = 16,
    LONGEST_NAME_OF_A_TEST = 30
};

static bool is_inside_a_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

char *title_of_cut_input(tl_span input) {
    size_t lines = line_count(input);
    return string_format(P_("Input: the start of %s line, %s words and %s bytes",
                            "Input: the start of %s lines, %s words and %s bytes", lines),
                         grouped(lines).digits, grouped(word_count(input)).digits,
                         grouped(input.length).digits);
}

// Returns whether all of it is shown.
static bool add_heavy_input(FILE *out, const char *title_if_whole, tl_span input) {
    size_t lines = line_count(input);
    if (lines <= LINES_OF_A_HEAVY_CASE && input.length <= BYTES_OF_A_HEAVY_CASE) {
        print_block(out, title_if_whole, input);
        return true;
    }
    tl_span rest = input;
    for (int i = 0; i < LINES_IF_CUT; i++)
        tl_span_line(&rest);
    tl_span start = {input.data, input.length - rest.length};
    g_autofree char *title = title_of_cut_input(input);
    print_block(out, title, tl_span_clip(start, BYTES_IF_CUT));
    return false;
}

static void add_end_of_errors(FILE *out, const json_object *result) {
    tl_span errors = json_span(result, KEY_STDERR), end = errors;
    for (size_t lines = line_count(errors); lines > LINES_OF_ERRORS; lines--)
        tl_span_line(&end);
    while (end.length > BYTES_OF_ERRORS || (end.length && is_inside_a_character(*end.data)))
        span_advance(&end, 1);
    if (word_count(errors) == 0)
        return;
    bool is_cut = end.length < errors.length;
    if (json_member(result, KEY_CALL))
        print_block(out, is_cut ? _("Printed, its end") : _("Printed"), end);
    else
        print_block(out, is_cut ? _("Standard error, its end") : _("Standard error"), end);
}

// Its end is where things went wrong.
static void add_dialogue(FILE *out, tl_span dialogue) {
    tl_span end = dialogue;
    for (size_t lines = line_count(dialogue); lines > LINES_OF_A_DIALOGUE; lines--)
        tl_span_line(&end);
    print_block(out,
                end.length < dialogue.length ? _("Dialogue, its end (< interactor, > program)")
                                             : _("Dialogue (< interactor, > program)"),
                end);
}

static void add_outputs(FILE *out, const json_object *result) {
    bool is_filtered = json_member(result, KEY_GOT_SIFTED),
         is_long = json_member(result, KEY_GOT_EXCERPT);
    if (json_member(result, KEY_EXPECTED))
        print_block(out, is_long ? _("Expected, around the first difference") : _("Expected"),
                    json_span(result, is_long ? KEY_EXPECTED_EXCERPT : KEY_EXPECTED));
    if (json_member(result, KEY_CALL) && json_count(result, KEY_GOT_BYTES) == 0)
        return;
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
    bool is_call = json_member(result, KEY_CALL);
    const char *title = is_call ? _("Call") : _("Input");
    tl_span input = json_span(result, is_call ? KEY_CALL : KEY_INPUT);
    bool is_whole = fits_in_a_block(input);
    if (json_member(result, KEY_CALL_SENTENCE))
        print_line(out, "\n", json_string(result, KEY_CALL_SENTENCE));
    else if (is_too_much_work(result))
        is_whole = add_heavy_input(out, title, input);
    else
        print_block(out, title, input);
    if (json_member(result, KEY_DIALOGUE))
        add_dialogue(out, json_span(result, KEY_DIALOGUE));
    else if (!json_member(result, KEY_CALL_SENTENCE) && !is_too_much_work(result))
        add_outputs(out, result);
    add_end_of_errors(out, result);
    if (!is_too_much_work(result))
        add_stories(out, result);
    else if (json_member(result, KEY_EFFORT))
        print_line(out, "\n", json_string(result, KEY_EFFORT));
    return is_whole;
}

char *finding_headline(const json_object *result, bool has_detail) {
    const char *words = verdict_shown(result);
    uint64_t cases = json_count(result, KEY_CASES);
    g_auto(tl_text) line = {0};
    const char *test = json_string(result, KEY_FIRST_FAILURE);
    if (*test)
        tl_text_format(&line, C_("test", "%s on %s"), words,
                       strlen(test) > LONGEST_NAME_OF_A_TEST ? path_last_part(test) : test);
    else
        tl_text_format(&line, P_("%s after %s case", "%s after %s cases", cases), words,
                       grouped(cases).digits);
    if (has_detail)
        tl_text_format(&line, ": %s", json_string(result, KEY_DETAIL));
    return span_string(tl_text_span(&line));
}

void print_headline(FILE *out, const json_object *result, const char *headline) {
    const char *words = verdict_shown(result);
    bool starts = g_str_has_prefix(headline, words);
    fprintf(out, "%s%s%s", colour_on(out, BAD), starts ? words : "", colour_on(out, PLAIN));
    print_escaped(out, string_span(headline + (starts ? strlen(words) : 0)), SIZE_MAX);
}

void print_counterexample(FILE *out, const json_object *result) {
    g_autofree char *headline = finding_headline(result, true);
    print_headline(out, result, headline);
    print_failing_case(out, result);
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
