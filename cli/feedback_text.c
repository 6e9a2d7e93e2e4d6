#include "cli/feedback_text.h"

#include "base/characters.h"
#include "base/translation.h"
#include "cli/counterexample.h"
#include "cli/stress_result.h"
#include "system/files.h"

#include <string.h>

enum { LONGEST_WHOLE_INPUT = 1 << 20 };

static const char HEADING[] = N_("Feedback from tiltlab for ");
// A run in one language replaces the files of a run in the other.
static const char KOREAN_HEADING[] = "tiltlab 피드백: ";

void feedback_add_heading(page *sheet, const char *student_name, const task *problem) {
    page_line(sheet, _(HEADING), student_name);
    page_line(sheet, _("Problem: "),
              problem->title && *problem->title ? problem->title : problem->id);
}

bool is_feedback(tl_span contents) {
    return span_starts_with(contents, HEADING) || span_starts_with(contents, KOREAN_HEADING);
}

// As its owner knows it, with none of the teacher's folders.
static const char *own_name(const submission *entry) {
    if (entry->home && !entry->is_missing)
        return entry->name + strlen(entry->home) + 1;
    return entry->command.count > 1 ? entry->name : path_last_part(entry->name);
}

// The student has no other copy of it.
static void add_whole_input(page *sheet, tl_span input) {
    if (input.length > LONGEST_WHOLE_INPUT) {
        tl_text_format(&sheet->text, _("\nThe input has %s bytes, too many to show whole.\n"),
                       grouped(input.length).digits);
        return;
    }
    tl_text_add(&sheet->text, _("\nThe whole input\n"));
    tl_text_escape(&sheet->text, input, SIZE_MAX);
}

static void add_test(page *sheet, const task_case *item) {
    page_block(sheet, _("Input"), tl_text_span(&item->input));
    page_block(sheet, _("Expected"), tl_text_span(&item->expected));
    if (!fits_in_a_block(tl_text_span(&item->input)))
        add_whole_input(sheet, tl_text_span(&item->input));
}

static void add_finding(page *sheet, const task_case *test, const json_object *finding) {
    tl_span input = json_span(finding, KEY_INPUT);
    if (!tl_span_equal(input, tl_text_span(&test->input))) {
        tl_text_format(&sheet->text, _("\nOn the case below it gets %s"),
                       json_string(finding, KEY_VERDICT));
        page_line(sheet, ": ", json_string(finding, KEY_DETAIL));
    }
    bool is_whole = page_counterexample(sheet, finding);
    page_explanation(sheet, finding);
    tl_text_add(&sheet->text, "\n");
    page_conditions(sheet, finding);
    if (!is_whole)
        add_whole_input(sheet, input);
}

// A test goes by its number, since it may be named after the program that it was made to catch.
void feedback_add_program(page *sheet, const submission *entry, const test_suite *suite,
                          const judgement *judged, const json_object *finding) {
    size_t tests = suite->cases.count;
    page_line(sheet, _("\n\nProgram: "), own_name(entry));
    page_line(sheet, _("Verdict: "), verdict_name(judged->verdict));
    if (judged->verdict == COMPILE_ERROR) {
        page_line(sheet, "\n", tl_text_string(&judged->detail));
        return;
    }
    tl_text_format(&sheet->text,
                   P_("It passed %zu of %zu test", "It passed %zu of %zu tests", tests),
                   judged->passed, tests);
    if (judged->run < tests)
        tl_text_format(&sheet->text, _("; %zu had been run when it was stopped"), judged->run);
    tl_text_format(&sheet->text, _(". At worst it used %.2f s and %.0f MB.\n"),
                   judged->worst_seconds, (double)judged->peak_bytes / (1 << 20));
    if (!judged->failed_case)
        return;
    tl_text_format(&sheet->text, _("The first that failed is test %td"),
                   judged->failed_case - suite->cases.items + 1);
    page_line(sheet, ": ", tl_text_string(&judged->detail));
    if (finding)
        add_finding(sheet, judged->failed_case, finding);
    else
        add_test(sheet, judged->failed_case);
}
