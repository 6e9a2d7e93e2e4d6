#include "problem/tests/added.h"

#include "problem/compare/compare.h"
#include "problem/tests/pasted.h"
#include "system/files.h"

#include <string.h>

#define MARK "_added"

static bool is_line(tl_span line, const char *text) {
    tl_span word = tl_span_word(&line);
    return tl_span_equal(word, string_span(text)) && word_count(line) == 0;
}

// Of those that have text before them and, unless they are separators, after them.
static size_t count_lines(tl_span rest, const char *text, tl_span *last) {
    size_t count = 0, waiting = 0;
    for (bool has_begun = false; rest.length;) {
        tl_span line = tl_span_line(&rest);
        if (is_line(line, text)) {
            waiting += has_begun || *text;
            *last = line;
        } else {
            has_begun = true;
            count += waiting;
            waiting = 0;
        }
    }
    return count + (*text ? waiting : 0);
}

bool added_tests_read(tl_text *text, bool is_all_there_is, problem_model *list, tl_error *error) {
    if (pasted_samples_read(file_display_name("-"), text, list, error))
        return error->kind == TL_NO_ERROR;
    tl_span input = tl_text_span(text), answer = {"", 0}, line = answer;
    size_t separators = is_all_there_is ? count_lines(input, "---", &line) : 0;
    if (separators > 1)
        return TL_FAIL(error, TL_BAD_INPUT,
                       "several lines are ---, so it is unclear where the answer begins; put the "
                       "headings Input and Output above the two");
    if (separators) {
        answer = (tl_span){line.data, (size_t)(input.data + input.length - line.data)};
        input.length -= answer.length;
        tl_span_line(&answer);
    } else if (is_all_there_is && count_lines(input, "", &line)) {
        return TL_FAIL(error, TL_BAD_INPUT,
                       "an empty line may be part of the input, or come before the answer; end the "
                       "input with a line of ---");
    }
    problem_test *test = problem_add_test(list, "-", NULL, true);
    text_set(&test->input_text, input);
    text_set(&test->answer_text, answer);
    return true;
}

static bool save_part(const char *stem, const char *ending, const tl_text *text, tl_error *error) {
    g_auto(tl_text) strict = {0};
    text_set(&strict, tl_text_span(text));
    text_make_strict(&strict);
    return case_part_save(stem, ending, tl_text_span(&strict), error);
}

static bool stem_is_taken(const char *stem) {
    static const char *const endings[] = {".in", ".out", ".ans"};
    bool is_taken = false;
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *path = string_format("%s%s", stem, endings[i]);
        is_taken |= path_is_taken(path);
    }
    return is_taken;
}

char *added_test_save(const char *tested, const problem_test *test, tl_error *error) {
    g_autofree char *folder = path_folder(tested);
    g_auto(held_lock) lock = folder_lock(folder);
    for (int number = 1;; number++) {
        g_autofree char *stem =
            string_format("%.*s" MARK "%d", (int)(strrchr(tested, '.') - tested), tested, number);
        if (stem_is_taken(stem))
            continue;
        // The answer comes first, so that --watch never meets the input alone.
        bool saved = (word_count(tl_text_span(&test->answer_text)) == 0 ||
                      save_part(stem, ".out", &test->answer_text, error)) &&
                     save_part(stem, ".in", &test->input_text, error);
        return saved ? string_format("%s.in", stem) : NULL;
    }
}

bool name_is_of_added_test(const char *path) {
    return strstr(path_last_part(path), MARK) != NULL;
}
