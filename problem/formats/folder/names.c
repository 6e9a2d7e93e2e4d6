#include "problem/formats/folder/names.h"

#include "base/memory.h"
#include "problem/tests/name_words.h"

#include <string.h>
#include <strings.h>

// Not translated below: words in the names of files.

static const struct {
    const char *start;
    program_role role;
} NAMES[] = {
    {"correct", ROLE_REFERENCE},    {"reference", ROLE_REFERENCE},
    {"brute", ROLE_REFERENCE},      {"generator", ROLE_GENERATOR},
    {"gen.", ROLE_GENERATOR},       {"singlegen", ROLE_SINGLE_GENERATOR},
    {"validator.", ROLE_VALIDATOR}, {"checker.", ROLE_CHECKER},
    {"rejected", ROLE_KNOWN_WRONG}, {"interactor.", ROLE_INTERACTOR},
};

// A name takes the first row that has one of its words.
static const struct {
    const char *words;
    everyday_name meaning;
} EVERYDAY[] = {
    {"gen generate generator gene gener gens datagen testgen randgen gendata gentest mkdata maker "
     "datamaker 생성기 제너레이터",
     {ROLE_GENERATOR}},
    {"check checker chk spj 체커", {ROLE_CHECKER}},
    {"validate validator val 검증기", {ROLE_VALIDATOR}},
    {"naive brute bruteforce brut bf stupid dumb ac accepted correct ref reference jury 정답 "
     "정답코드 "
     "정해 나이브 브루트 브루트포스 완탐 완전탐색",
     {ROLE_REFERENCE}},
    {"slow", {ROLE_REFERENCE, MAY_MEAN_ITS_FAULT}},
    {"good right answer ans std model simple trivial", {ROLE_REFERENCE, MAY_MEAN_ANYTHING}},
    {"rand random rnd make data", {ROLE_GENERATOR}},
};

static const char FILLERS[] = "sol soln solution solve solver force code my test tests case cases "
                              "testcase testcases input added 코드 풀이";
static const char WORDS_OF_TESTS[] = "sample samples example examples in inp inputs out output "
                                     "outputs expected 예제 예시 입력 출력 예제입력 예제출력";

// Java wants capitals, so letter case is free.
program_role role_by_name(const char *name) {
    g_autofree char *dotted = string_format("%s.", name);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        if (strncasecmp(dotted, NAMES[i].start, strlen(NAMES[i].start)) == 0)
            return NAMES[i].role;
    return ROLE_COUNT;
}

static size_t row_of(const char *word) {
    size_t row = 0;
    while (row < COUNT_OF(EVERYDAY) && !words_hold(EVERYDAY[row].words, string_span(word)))
        row++;
    return row;
}

bool word_is_general(const char *word) {
    return row_of(word) < COUNT_OF(EVERYDAY) || words_hold(FILLERS, string_span(word)) ||
           words_hold(WORDS_OF_TESTS, string_span(word));
}

everyday_name role_by_everyday_name(const char *name, const string_list *labels) {
    g_auto(string_list) words = name_words(name);
    size_t row = COUNT_OF(EVERYDAY);
    bool says_more = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool is_variant = word_is_number(word) && strlen(word) == 1;
        row = MIN(row, row_of(word));
        says_more |= row_of(word) == COUNT_OF(EVERYDAY) && !is_variant && labels &&
                     !words_hold(FILLERS, string_span(word)) && !list_holds(labels, word);
    }
    // A generator is named for what it makes: gen_tree.py.
    if (row == COUNT_OF(EVERYDAY) || (says_more && row > 0))
        return (everyday_name){ROLE_COUNT};
    return EVERYDAY[row].meaning;
}

bool name_says_generator(const char *name) {
    g_auto(string_list) words = name_words(name);
    for (size_t i = 0; i < words.count; i++)
        if (row_of(words.items[i]) == 0)
            return true;
    return role_by_name(name) == ROLE_GENERATOR;
}
