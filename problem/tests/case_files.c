#include "problem/tests/case_files.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include "problem/tests/name_words.h"

char *case_file_unused_note(const char *path) {
    return string_format(
        _("%s looks like a case, but is not used; its name is in no known form, or "
          "it answers no input"),
        path);
}

static const char *const ANSWER_MARKS[] = {".ans", ".out", ".output", NULL};

// Not translated below: words in the names of files.
// The words that mark a file or a folder. Of two answers, the one with the earlier word is taken.
static const char *const INPUT_WORDS[] = {"in", "inp", "input", "inputs", "입력", NULL};
static const char *const ANSWER_WORDS[] = {"ans", "answer", "answers", "expected", "정답",
                                           "out", "output", "outputs", "출력", NULL};
static const char *const SAMPLE_WORDS[] = {"sample", "example", "예제", "예시", NULL};

typedef enum { NEITHER, INPUT, ANSWER } file_role;

typedef struct case_file {
    file_role role;
    enum { BY_ENDING, BY_WORD, BY_SAMPLE_WORD, BY_NUMBER } sign;
    char *stem; // Its path, less the ending.
    char *key;  // The stem, with * for each word that marks it: input/in1 and output/ans1 have one.
    char *bare;
    size_t rank; // Of the word that marks it.
    bool is_used;
    struct case_file *first_alike, *next_alike; // Only among these can it have a partner.
} case_file;

static void case_file_free(case_file *file) {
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

bool case_file_is_compiled(const char *path) {
    char start[sizeof "\177ELF"] = "";
    if (strcmp(path_last_part(path), "a.out") == 0)
        file_read_start(path, start, sizeof start);
    return strcmp(start, "\177ELF") == 0 || strcmp(start, "\xCF\xFA\xED\xFE") == 0;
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
static void find_role_by_word(const char *stem, case_file *file) {
    const char *name = path_last_part(stem);
    for (tl_span piece = next_piece(stem); piece.length;
         piece = next_piece(piece.data + piece.length)) {
        bool is_folder =
            (piece.data == stem || piece.data[-1] == '/') && piece.data[piece.length] == '/';
        size_t as_input = rank_among(piece, INPUT_WORDS),
               as_answer = rank_among(piece, ANSWER_WORDS);
        if ((as_input || as_answer) && (is_folder || piece.data >= name)) {
            file->role = as_input ? INPUT : ANSWER;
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

static void find_role_of_text(const char *path, case_file *file) {
    const char *name = path_last_part(path), *dot = strrchr(name, '.');
    size_t ending = ending_among(path, (const char *[]){".txt", ".dat", NULL});
    file->stem = string_format("%.*s", (int)(strlen(path) - ending), path);
    if (!is_text_or_bare(name) && !word_is_number(dot + 1))
        return;
    find_role_by_word(file->stem, file);
    if (file->role == NEITHER && is_text_or_bare(name) && g_str_has_prefix(name, "testcase"))
        *file = (case_file){.role = INPUT, .sign = BY_ENDING, .stem = file->stem};
    else if (file->role == NEITHER && has_sample_word(file->stem))
        *file = (case_file){.role = INPUT, .sign = BY_SAMPLE_WORD, .stem = file->stem};
    else if (file->role == NEITHER && word_is_number(path_last_part(file->stem)))
        *file = (case_file){.role = INPUT, .sign = BY_NUMBER, .stem = file->stem};
}

static case_file classify(const char *spelt, bool in_package) {
    g_autofree char *path = name_composed(spelt);
    const char *name = path_last_part(path), *rest = NULL;
    bool meant_for_validators = starts_among(
        path, (const char *[]){"data/invalid_", "data/valid_output/", "data/bad/", NULL});
    case_file file = {.sign = BY_ENDING};
    if (name[0] == '.' || (in_package && meant_for_validators) || is_among_results(path))
        return file;
    const char *mark = find_mark(path, ANSWER_MARKS, &rest);
    mark = mark ? mark : find_mark(path, (const char *[]){".a", NULL}, &rest);
    if (mark) {
        file.role = ANSWER;
        file.rank = rank_among(next_piece(mark + 1), ANSWER_WORDS);
        file.stem = string_format("%.*s%s", (int)(mark - path), path, number_in(rest));
    } else if (find_input_mark(path, &rest)) {
        file.role = INPUT;
        file.stem = case_file_stem(path);
    } else {
        find_role_of_text(path, &file);
    }
    file.key = key_of(file.stem, file.role == INPUT ? INPUT_WORDS : ANSWER_WORDS);
    file.bare = file.role == NEITHER ? NULL : bare_name_of(file.stem);
    return file;
}

bool case_file_is_input(const char *path) {
    case_file file = classify(path, false);
    case_file_free(&file);
    return file.role == INPUT;
}

static bool looks_like_a_case(const char *path) {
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

static bool has_long_word(const case_file *file) {
    const char *const *words = file->role == INPUT ? INPUT_WORDS : ANSWER_WORDS;
    return file->sign == BY_WORD && strlen(words[file->rank - 1]) > strlen("ans");
}

// Zero if they are no pair. Where in1.txt and input1.txt are both there, like goes with like.
static size_t fitness(const case_file *input, const case_file *answer) {
    if (answer->role != ANSWER)
        return 0;
    size_t closeness = 0;
    if (strcmp(input->stem, answer->stem) == 0)
        closeness = 5;
    else if (strcasecmp(input->stem, answer->stem) == 0)
        closeness = 4;
    else if (strcasecmp(input->key, answer->key) == 0)
        closeness = has_long_word(input) == has_long_word(answer) ? 3 : 2;
    else if (input->sign == BY_SAMPLE_WORD && answer->sign == BY_WORD && (*input->bare || has_sample_word(answer->stem)))
        closeness = 1;
    return closeness ? (closeness + 1) * COUNT_OF(ANSWER_WORDS) - answer->rank : 0;
}

static void link_alike(case_file *files, size_t count) {
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (case_file *file = files; file < files + count; file++) {
        if (file->role == NEITHER)
            continue;
        char *folded = g_ascii_strdown(file->bare, -1);
        case_file *before = g_hash_table_lookup(latest, folded);
        file->first_alike = before ? before->first_alike : file;
        if (before)
            before->next_alike = file;
        g_hash_table_insert(latest, folded, file);
    }
}

// An answer goes to the input that it fits best. NULL if this one has none.
static case_file *find_answer(const case_file *input) {
    case_file *found = NULL;
    size_t best = 0;
    for (case_file *other = input->first_alike; other; other = other->next_alike) {
        if (fitness(input, other) > best) {
            best = fitness(input, other);
            found = other;
        }
    }
    for (const case_file *other = input->first_alike; other && found; other = other->next_alike)
        if (other->role == INPUT && fitness(other, found) > best)
            return NULL;
    return found;
}

// The lower, the likelier that it is meant as a case.
enum { NO_DOUBT, LIKE_A_SAMPLE, LIKE_SCRATCH, ONLY_A_NUMBER, NO_CASE };

static int doubt_of(const case_file *input, bool is_answered, case_company company) {
    bool is_numbered = strpbrk(input->stem, "0123456789") != NULL;
    if (company == BESIDE_A_SOLUTION && !*input->bare && !has_sample_word(input->stem))
        return LIKE_SCRATCH;
    if (input->sign == BY_ENDING || (is_answered && (is_numbered || strchr(input->stem, '/'))))
        return NO_DOUBT;
    if (input->sign == BY_NUMBER)
        return ONLY_A_NUMBER;
    if (input->sign == BY_SAMPLE_WORD && !is_answered)
        return word_is_number(path_last_part(input->bare)) ? LIKE_A_SAMPLE : NO_CASE;
    return is_numbered || has_sample_word(input->stem) ? LIKE_A_SAMPLE : LIKE_SCRATCH;
}

// A doubtful input is taken where no input has a plainer kind of name.
void case_files_sort(const string_list *paths, case_company company, case_files *found) {
    bool in_package = list_holds(paths, "problem.yaml");
    g_autofree case_file *files = tl_allocate(paths->count, sizeof *files);
    for (size_t i = 0; i < paths->count; i++)
        files[i] = classify(paths->items[i], in_package);
    link_alike(files, paths->count);
    bool has_answers = false;
    for (size_t i = 0; i < paths->count; i++)
        has_answers |= files[i].role == ANSWER && company == ON_THEIR_OWN;
    int allowed = company == BESIDE_PROGRAMS ? NO_DOUBT : company == BESIDE_A_SOLUTION ? LIKE_A_SAMPLE : ONLY_A_NUMBER;
    for (size_t i = 0; i < paths->count; i++)
        if (files[i].role == INPUT)
            allowed = lesser(allowed, doubt_of(&files[i], false, company));
    for (size_t i = 0; i < paths->count; i++) {
        if (files[i].role != INPUT)
            continue;
        case_file *answer = find_answer(&files[i]);
        // Beside real tests, a sample1.txt with no answer may be anything.
        if (doubt_of(&files[i], answer, company) > allowed ||
            (files[i].sign == BY_SAMPLE_WORD && !answer && has_answers))
            continue;
        list_add(&found->inputs, paths->items[i]);
        list_add(&found->answers, answer ? paths->items[answer - files] : "");
        files[i].is_used = true;
        if (answer)
            answer->is_used = true;
    }
    for (size_t i = 0; i < paths->count; i++) {
        if (!files[i].is_used && looks_like_a_case(paths->items[i]))
            list_add(&found->unused, paths->items[i]);
        case_file_free(&files[i]);
    }
}

void case_files_free(case_files *found) {
    list_free(&found->inputs);
    list_free(&found->answers);
    list_free(&found->unused);
}
