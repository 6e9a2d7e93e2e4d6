#include "cli/loop/adding.h"

#include "base/translation.h"
#include "cli/output/terminal.h"
#include "problem/tests/added.h"
#include "system/files.h"

#include <unistd.h>

enum { LONGEST_LINE_OF_A_TERMINAL = 4095 };

// A terminal drops the rest of a long line without a word.
static bool read_pasted(tl_text *text, bool is_typed, tl_error *error) {
    if (!file_read("-", text, error))
        return false;
    for (tl_span rest = tl_text_span(text); is_typed && rest.length;)
        if (tl_span_line(&rest).length >= LONGEST_LINE_OF_A_TERMINAL)
            return TL_FAIL(error, TL_BAD_INPUT,
                           "a line is too long for the terminal to pass on whole; save this test "
                           "as a .in and a .out file");
    return true;
}

static bool ask_for_answer(problem_test *test, tl_error *error) {
    say("Now the answer, if you know it, and again Ctrl-D.");
    return read_pasted(&test->answer_text, true, error);
}

bool add_pasted_test(const char *tested, tl_error *error) {
    bool is_typed = isatty(STDIN_FILENO);
    g_auto(tl_text) text = {0};
    g_auto(problem_model) pasted = {0};
    if (is_typed)
        say("Paste the input, and press Ctrl-D on a new line.");
    if (!read_pasted(&text, is_typed, error) || !added_tests_read(&text, !is_typed, &pasted, error))
        return false;
    for (size_t i = 0; i < problem_test_count(&pasted); i++) {
        problem_test *test = &g_array_index(pasted.tests, problem_test, i);
        if (is_typed && !test->is_held && !ask_for_answer(test, error))
            return false;
        bool has_answer = word_count(tl_text_span(&test->answer_text));
        if (!has_answer && word_count(tl_text_span(&test->input_text)) == 0)
            return TL_FAIL(error, TL_BAD_INPUT, "nothing was pasted, so no test is added");
        g_autofree char *path = added_test_save(tested, test, error);
        if (!path)
            return false;
        say(has_answer ? N_("Added %s, with its answer.") : N_("Added %s, with no answer."), path);
    }
    return true;
}
