#include "problem/tests/case_names.h"

#include "base/memory.h"
#include "problem/tests/name_words.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const ANSWER_MARKS[] = {".ans", ".out", ".output", NULL};

// Not translated below: words in the names of files.
// The words that mark a file or a folder. Of two answers, the one with the earlier word is taken.
static const char *const INPUT_WORDS[] = {"in", "inp", "input", "inputs", "입력", NULL};
static const char *const ANSWER_WORDS[] = {"ans", "answer", "answers", "expected", "정답",
                                           "out", "output", "outputs", "출력",     NULL};
static const char *const SAMPLE_WORDS[] = {"sample", "example", "예제", "예시", NULL};

void case_name_free(case_name *file) {
    free(file->stem);
    free(file->key);
    free(file->bare);
}

size_t ending_among(const char *path, const char *const *endings) {
    for (size_t length = strlen(path); *endings; endings++)
        if (length > strlen(*endings) &&
            strcasecmp(path + length - strlen(*endings), *endings) == 0)
            return strlen(*endings);
    return 0;
}

static bool starts_among(const char *name, const char *const *starts) {
    for (; *starts; starts++)
        if (strncasecmp(name, *starts, strlen(*starts)) == 0)
            return true;
    return false;
}

// Where one of the marks stands in the file's name, with nothing after it but ".txt" or a number.
static const char *find_mark(const char *path, const char *const *marks, const char **rest) {
    for (const char *dot = path_last_part(path); *dot && (dot = strchr(dot + 1, '.'));) {
        for (const char *const *mark = marks; *mark; mark++) {
            if (strncasecmp(dot, *mark, strlen(*mark)) != 0)
                continue;
            *rest = dot + strlen(*mark);
            const char *digits = *rest + (**rest == '.');
            if (strcasecmp(*rest, ".txt") == 0 || digits[strspn(digits, "0123456789")] == '\0')
                return dot;
        }
    }
    *rest = "";
    return NULL;
}

static const char *find_input_mark(const char *path, const char **rest) {
    return find_mark(path, (const char *[]){".in", ".inp", ".input", NULL}, rest);
}

static const char *number_in(const char *rest) {
    return strcasecmp(rest, ".txt") == 0 ? "" : rest;
}

char *case_file_stem(const char *path) {
    const char *rest = NULL, *mark = find_input_mark(path, &rest);
    size_t length = mark ? (size_t)(mark - path)
                         : strlen(path) - ending_among(path, (const char *[]){".txt", NULL});
    return string_format("%.*s%s", (int)length, path, number_in(rest));
}

// A folder of tiltlab's own results may well lie among the cases.
static bool is_among_results(const char *path) {
    g_autofree char *rooted = string_format("/%s", path);
    return strstr(rooted, "/tiltlab-out/") || strstr(rooted, "/problem-faults/");
}

static bool is_text_or_bare(const char *name) {
    return !strchr(name, '.') || ending_among(name, (const char *[]){".txt", ".dat", NULL});
}

size_t rank_among(tl_span word, const char *const *words) {
    for (size_t i = 0; words[i]; i++)
        if (strlen(words[i]) == word.length && strncasecmp(word.data, words[i], word.length) == 0)
            return i + 1;
    return 0;
}

// The next run of letters or known Korean word, or else one other byte.
static tl_span next_piece(const char *text) {
    size_t length = (unsigned char)*text < 0x80
                        ? 0
                        : leading_word_length(string_span(text), "입력 출력 정답 예제 예시");
    if (length)
        return (tl_span){text, length};
    while (isalpha((unsigned char)text[length]))
        length++;
    return (tl_span){text, length ? length : *text != '\0'};
}

// The last word that marks it counts: the name's before a folder's. A folder has no other word.
static void find_role_by_word(const char *stem, case_name *file) {
    const char *name = path_last_part(stem);
    for (tl_span piece = next_piece(stem); piece.length;
         piece = next_piece(piece.data + piece.length)) {
        bool is_folder =
            (piece.data == stem || piece.data[-1] == '/') && piece.data[piece.length] == '/';
        size_t as_input = rank_among(piece, INPUT_WORDS),
               as_answer = rank_among(piece, ANSWER_WORDS);
        if ((as_input || as_answer) && (is_folder || piece.data >= name)) {
            file->role = as_input ? INPUT_FILE : ANSWER_FILE;
            file->rank = as_input + as_answer;
            file->sign = BY_WORD;
        }
    }
}

static char *key_of(const char *stem, const char *const *words) {
    tl_text key = {0};
    for (tl_span piece = next_piece(stem); piece.length;
         piece = next_piece(piece.data + piece.length))
        tl_text_append(&key, rank_among(piece, words) ? "*" : piece.data,
                       rank_among(piece, words) ? 1 : piece.length);
    return key.data ? key.data : tl_duplicate("");
}

// What is left of a name without the words for samples, inputs and answers: of sample1.txt,
// sample_1_out.txt and answer1.txt alike, the 1. The caller frees it.
static char *bare_name_of(const char *stem) {
    tl_text bare = {0};
    for (tl_span piece = next_piece(stem); piece.length;
         piece = next_piece(piece.data + piece.length)) {
        if (rank_among(piece, SAMPLE_WORDS) || rank_among(piece, INPUT_WORDS) ||
            rank_among(piece, ANSWER_WORDS) || strchr(" _-.", *piece.data))
            continue;
        if (bare.length && isdigit((unsigned char)*piece.data) &&
            !isdigit((unsigned char)piece.data[-1]) &&
            isdigit((unsigned char)bare.data[bare.length - 1]))
            tl_text_add(&bare, "-");
        tl_text_append(&bare, piece.data, piece.length);
    }
    return bare.data ? bare.data : tl_duplicate("");
}

static bool has_sample_word(const char *stem) {
    return rank_among(next_piece(path_last_part(stem)), SAMPLE_WORDS) > 0;
}

static void find_role_of_text(const char *path, case_name *file) {
    const char *name = path_last_part(path), *dot = strrchr(name, '.');
    size_t ending = ending_among(path, (const char *[]){".txt", ".dat", NULL});
    file->stem = string_format("%.*s", (int)(strlen(path) - ending), path);
    if (!is_text_or_bare(name) && !word_is_number(dot + 1))
        return;
    find_role_by_word(file->stem, file);
    if (file->role == NO_CASE_FILE && is_text_or_bare(name) && g_str_has_prefix(name, "testcase"))
        *file = (case_name){.role = INPUT_FILE, .sign = BY_ENDING, .stem = file->stem};
    else if (file->role == NO_CASE_FILE && has_sample_word(file->stem))
        *file = (case_name){.role = INPUT_FILE, .sign = BY_SAMPLE_WORD, .stem = file->stem};
    else if (file->role == NO_CASE_FILE && word_is_number(path_last_part(file->stem)))
        *file = (case_name){.role = INPUT_FILE, .sign = BY_NUMBER, .stem = file->stem};
}

case_name case_name_read(const char *written, bool in_package) {
    g_autofree char *path = name_composed(written);
    const char *name = path_last_part(path), *rest = NULL;
    bool meant_for_validators = starts_among(
        path, (const char *[]){"data/invalid_", "data/valid_output/", "data/bad/", NULL});
    case_name file = {.sign = BY_ENDING};
    if (name[0] == '.' || (in_package && meant_for_validators) || is_among_results(path))
        return file;
    const char *mark = find_mark(path, ANSWER_MARKS, &rest);
    mark = mark ? mark : find_mark(path, (const char *[]){".a", NULL}, &rest);
    if (mark) {
        file.role = ANSWER_FILE;
        file.rank = rank_among(next_piece(mark + 1), ANSWER_WORDS);
        file.stem = string_format("%.*s%s", (int)(mark - path), path, number_in(rest));
    } else if (find_input_mark(path, &rest)) {
        file.role = INPUT_FILE;
        file.stem = case_file_stem(path);
    } else {
        find_role_of_text(path, &file);
    }
    file.key = key_of(file.stem, file.role == INPUT_FILE ? INPUT_WORDS : ANSWER_WORDS);
    file.bare = file.role == NO_CASE_FILE ? NULL : bare_name_of(file.stem);
    file.has_sample_word = has_sample_word(file.stem);
    const char *const *words = file.role == INPUT_FILE ? INPUT_WORDS : ANSWER_WORDS;
    file.has_long_word = file.sign == BY_WORD && strlen(words[file.rank - 1]) > strlen("ans");
    return file;
}

bool case_file_is_input(const char *path) {
    case_name file = case_name_read(path, false);
    case_name_free(&file);
    return file.role == INPUT_FILE;
}

bool looks_like_a_case(const char *path) {
    static const char *const endings[] = {".answer", ".a",    ".sol", ".res",
                                          ".ok",     ".prob", ".zip", NULL};
    static const char *const starts[] = {"input", "output", "answer", "expected", "sample", NULL};
    const char *name = path_last_part(path), *rest = NULL;
    if (strcmp(name, "a.out") == 0 || is_among_results(path))
        return false;
    if (find_input_mark(name, &rest) || find_mark(name, ANSWER_MARKS, &rest) ||
        ending_among(name, endings) || strcasestr(name, ".in."))
        return true;
    bool numbered = strpbrk(name, "0123456789") != NULL;
    bool bare = starts_among(name, (const char *[]){"in.", "out.", "ans.", NULL});
    return is_text_or_bare(name) && (numbered || bare || starts_among(name, starts));
}
