#include "problem/tests/samples.h"

#include "base/memory.h"

#include "system/cleanup.h"
#include <string.h>
#include <strings.h>

// Not translated below: words in the names of files.
static const char *const MARKS[] = {"sample", "samples", "example", "examples", "예제", NULL};
// "fixed" is what a test set calls the cases that it took from a problem's folder.
static const char *const FILLERS[] = {"in",    "inp",  "input", "txt",   "dat",  "test",
                                      "tests", "case", "cases", "fixed", "입력", NULL};
static const char *const SECRETS[] = {"secret", "hidden", "private", "비공개", NULL};

static bool is_among(const char *word, const char *const *words) {
    while (*words && strcasecmp(word, *words) != 0)
        words++;
    return *words != NULL;
}

bool path_names_a_sample(const char *path) {
    bool is_sample = false, is_secret = false;
    g_autofree char *copy = tl_duplicate(path);
    for (char *parts = copy; parts;) {
        bool is_marked = false, says_more = false;
        for (char *words = strsep(&parts, "/"); words;) {
            const char *word = strsep(&words, "0123456789-_.# ");
            is_marked |= is_among(word, MARKS);
            is_secret |= is_among(word, SECRETS);
            says_more |= *word && !is_among(word, MARKS) && !is_among(word, FILLERS);
        }
        is_sample |= is_marked && !says_more;
    }
    return is_sample && !is_secret;
}
