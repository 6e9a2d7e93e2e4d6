#include "cli/grading/feedback_text.h"

#include "base/translation.h"
#include "cli/findings/counterexample.h"
#include "cli/findings/stress_result.h"
#include "system/files.h"

#include "cli/findings/repair.h"
#include "judge/suite/scores.h"
#include <string.h>

enum { LONGEST_WHOLE_TEXT = 1 << 20 };

void feedback_add_heading(FILE *out, const char *student_name, const problem_model *problem) {
    print_line(out, _("Feedback from tiltlab for "), student_name);
    print_line(out, _("Problem: "),
               problem->title && *problem->title ? problem->title : problem->id);
}

// As its owner knows it, with none of the teacher's folders.
static const char *own_name(const submission *entry) {
    if (entry->student && strlen(entry->place) > strlen(entry->student) &&
        g_str_has_prefix(entry->place, entry->student))
        return entry->place + strlen(entry->student) + 1;
    return entry->command.count > 1 ? entry->name : path_last_part(entry->name);
}

// The student has no other copy of it.
static void add_whole(FILE *out, const char *title, tl_span text) {
    fprintf(out, "\n%s\n", title);
    if (text.length > LONGEST_WHOLE_TEXT)
        fprintf(out, _("It has %s bytes, too many to show.\n"), grouped(text.length).digits);
    else
        print_escaped(out, text, SIZE_MAX);
}

static void add_long_texts(FILE *out, bool has_whole_input, tl_span input, tl_span expected,
                           tl_span got, size_t got_bytes) {
    if (!has_whole_input)
        add_whole(out, _("The whole input"), input);
    if (!fits_in_a_block(expected))
        add_whole(out, _("The whole expected output"), expected);
    if (!fits_in_a_block(got))
        add_whole(out,
                  got.length == got_bytes ? _("All that it printed")
                                          : _("The start of what it printed"),
                  got);
}

// As it went when it was judged.
static void add_test(FILE *out, const problem_model *problem, const judgement *judged) {
    tl_span input = tl_text_span(&judged->failed_case->input),
            expected = tl_text_span(&judged->failed_case->expected),
            got = tl_text_span(&judged->output), errors = tl_text_span(&judged->errors);
    print_block(out, _("Input"), input);
    if (problem_is_interactive(problem)) {
        print_block(out, _("Dialogue (< interactor, > program)"), got);
    } else {
        print_block(out, _("Expected"), expected);
        print_block(out, _("Got"), got);
    }
    if (word_count(errors))
        add_whole(out, _("Standard error"), errors);
    add_long_texts(out, fits_in_a_block(input), input, expected, got, judged->output_bytes);
}

static void add_repair(FILE *out, const reviewer *tests, const json_object *finding) {
    (tests->options.shows_repair ? print_repair : print_repair_lines)(out, finding);
}

static void add_finding(FILE *out, const reviewer *tests, const json_object *finding,
                        bool is_the_test) {
    if (!is_the_test) {
        fprintf(out, _("\nOn the case below it gets %s"), verdict_shown(finding));
        print_line(out, ": ", json_string(finding, KEY_DETAIL));
    }
    bool is_whole = print_failing_case(out, finding);

    tl_span expected = json_span(finding, KEY_EXPECTED), got = json_span(finding, KEY_GOT);
    // `stress` leaves these out where only the size of a case matters.
    if (is_too_much_work(finding) && !json_member(finding, KEY_DIALOGUE)) {
        print_block(out, _("Expected"), expected);
        print_block(out, _("Got"), got);
    }
    print_explanation(out, finding);
    add_repair(out, tests, finding);
    fputs("\n", out);
    print_conditions(out, finding);
    add_long_texts(out, is_whole, json_span(finding, KEY_INPUT), expected, got,
                   (size_t)json_number(finding, KEY_GOT_BYTES));
}

// A test goes by its number, since it may be named after the program that it was made to catch.
static void add_failure(FILE *out, const reviewer *tests, const judgement *judged,
                        explained_failure explained) {
    tl_span input = tl_text_span(&judged->failed_case->input);
    bool is_hidden = reviewer_hides(tests, input);
    bool is_explained =
        explained.may_be_shown && tl_span_equal(json_span(explained.finding, KEY_INPUT), input);
    fprintf(out, _("The first with this verdict is test %td"),
            judged->failed_case - tests->suite->cases.items + 1);
    if (is_hidden)
        fputs(_(", which is hidden.\n"), out);
    else
        print_line(out, ": ", tl_text_string(&judged->detail));
    if (judged->verdict == PRESENTATION_ERROR)
        print_line(out, "",
                   _("Every word of the output is right, but blanks or line breaks are missing or "
                     "out of place."));
    if (!is_hidden && !is_explained)
        add_test(out, tests->suite->problem, judged);
    if (explained.may_be_shown) {
        add_finding(out, tests, explained.finding, is_explained);
    } else {
        print_hint(out, explained.finding);
        add_repair(out, tests, explained.finding);
    }
    test_case_release(judged->failed_case);
}

static void add_scores(FILE *out, const test_suite *suite, const judgement *judged) {
    if (!suite->groups || !suite->groups->are_scored)
        return;
    g_autoptr(json_object) entry = json_object_new_object();
    put_scores(entry, suite, judged);
    fprintf(out, _("Score: %.12g\n"), json_number(entry, KEY_SCORE));
    JSON_EACH (group, json_member(entry, KEY_GROUPS)) {
        g_autofree char *line = string_format("%s: %.12g (%s)", json_string(group, KEY_NAME),
                                              json_number(group, KEY_SCORE), verdict_shown(group));
        print_line(out, "  ", line);
    }
}

void feedback_add_program(FILE *out, const submission *entry, const reviewer *tests,
                          const judgement *judged, explained_failure explained) {
    size_t count = tests->suite->cases.count;
    print_line(out, _("\n\nProgram: "), own_name(entry));
    print_line(out, _("Verdict: "), verdict_in_words(verdict_name(judged->verdict)));
    if (judged->verdict == COMPILE_ERROR) {
        print_line(out, "\n", tl_text_string(&judged->detail));
        return;
    }
    fprintf(out, P_("It passed %zu of %zu test", "It passed %zu of %zu tests", count),
            judged->passed, count);
    if (judged->run < count)
        fprintf(out, _("; %zu had been run when it was stopped"), judged->run);
    fprintf(out, _(". At worst it used %.2f s and %.0f MB.\n"), judged->worst_seconds,
            (double)judged->peak_bytes / (1 << 20));
    add_scores(out, tests->suite, judged);
    if (judged->failed_case)
        add_failure(out, tests, judged, explained);
}
