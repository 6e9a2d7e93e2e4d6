#include "problem/tests/samples.h"

#include "base/memory.h"

#include "problem/tests/case_files.h"
#include "problem/tests/name_words.h"
#include "system/cleanup.h"
#include <string.h>
#include <strings.h>

// Not translated below: words in the names of files.
static const char *const MARKS[] = {"sample", "samples", "example",  "examples",
                                    "예제",   "예시",    "예제입력", NULL};
// "fixed" is what a test set calls the cases that it took from a problem's folder.
static const char *const FILLERS[] = {"in",    "inp",  "input", "txt",   "dat",  "test",
                                      "tests", "case", "cases", "fixed", "입력", NULL};
static const char *const SECRETS[] = {"secret", "hidden", "private", "비공개", NULL};

bool path_names_a_sample(const char *path) {
    bool is_sample = false, is_secret = false;
    g_autofree char *copy = name_composed(path);
    for (char *parts = copy; parts;) {
        bool is_marked = false, says_more = false;
        for (char *words = strsep(&parts, "/"); words;) {
            tl_span word = string_span(strsep(&words, "0123456789-_.# "));
            is_marked |= rank_among(word, MARKS) > 0;
            is_secret |= rank_among(word, SECRETS) > 0;
            says_more |= word.length && !rank_among(word, MARKS) && !rank_among(word, FILLERS);
        }
        is_sample |= is_marked && !says_more;
    }
    return is_sample && !is_secret;
}
