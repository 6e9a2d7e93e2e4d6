#include "problem/tests/pasted.h"

#include "base/memory.h"
#include "problem/tests/case_files.h"
#include "problem/tests/name_words.h"
#include "problem/tests/pasted_forms.h"
#include "system/files.h"

#include <string.h>
#include <sys/stat.h>

enum { MOST_MEGABYTES = 1 };

bool name_suggests_pasted_samples(const char *name, const string_list *labels) {
    // Not translated: words in the names of files.
    static const char marks[] = "sample samples example examples tests testcases cases 예제 예시 "
                                "입출력 입출력예 입출력예제",
                      fillers[] = "test io 예";
    const char *last = path_last_part(name);
    if (strchr(last, '.') && !ending_among(last, (const char *[]){".txt", ".md", ".tsv", NULL}))
        return false;
    g_auto(string_list) words = name_words(last);
    bool is_marked = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (words_hold(marks, string_span(word)))
            is_marked = true;
        else if (!word_is_number(word) && !words_hold(fillers, string_span(word)) &&
                 !list_holds(labels, word))
            return false;
    }
    return is_marked;
}

// What a browser adds to the text of a page.
static void clean(tl_text *text) {
    text_make_strict(text);
    text_replace(text, "\u00A0", " ");
    text_replace(text, "\u200B", "");
    text_replace(text, "\uFEFF", "");
}

bool pasted_samples_read(const char *name, tl_text *text, problem_model *problem, tl_error *error) {
    clean(text);
    static bool (*const forms[])(paste_reader *) = {paste_read_table, paste_read_sections};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (forms[i](&(paste_reader){name, tl_text_span(text), 1, problem, error}))
            return true;
    return false;
}

bool pasted_samples_add(const char *path, problem_model *problem, tl_error *error) {
    struct stat status;
    g_auto(tl_text) text = {0};
    return stat(path, &status) == 0 && status.st_size <= MOST_MEGABYTES << 20 &&
           file_read_regular(path, &text) && pasted_samples_read(path, &text, problem, error);
}

bool pasted_samples_fit(const problem_model *problem, tl_error *error) {
    for (size_t i = 0; i < problem_test_count(problem); i++) {
        const problem_test *test = problem_test_at(problem, i);
        size_t values = line_count(tl_text_span(&test->input_text));
        if (test->is_call && !problem->is_function)
            return TL_FAIL(error, TL_BAD_INPUT,
                           "%s: is a call of a function, but the solution is none; name the "
                           "function with --function, or other samples with --samples",
                           test->input);
        if (test->is_call && problem->parameter_count && values != problem->parameter_count)
            return TL_FAIL(error, TL_BAD_INPUT,
                           "%s: the number of values is %zu, but that of the function's parameters "
                           "is %zu",
                           test->input, values, problem->parameter_count);
    }
    return true;
}
