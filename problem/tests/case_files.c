#include "problem/tests/case_files.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "system/files.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

static const char *const ANSWER_MARKS[] = {".ans", ".out", ".output", NULL};

// The words that mark a file or a folder. Of two answers, the one with the earlier word is taken.
static const char *const INPUT_WORDS[] = {"in", "inp", "input", "inputs", NULL};
static const char *const ANSWER_WORDS[] = {"ans", "answer", "answers", "expected",
                                           "out", "output", "outputs", NULL};

typedef enum { NEITHER, INPUT, ANSWER } file_role;

typedef struct case_file {
    file_role role;
    enum { BY_ENDING, BY_WORD, BY_NUMBER } sign;
    char *stem; // Its path, less the ending.
    char *key;  // The stem, with * for each word that marks it: input/in1 and output/ans1 have one.
    size_t rank; // Of the word that marks it.
    bool is_used;
    struct case_file *first_alike, *next_alike; // Only among these can it have a partner.
} case_file;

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

char *case_file_unused_note(const char *path) {
    return string_format(
        _("%s looks like a case, but is not used; its name is in no known form, or "
          "it answers no input"),
        path);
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

// The next run of letters, or else one other character.
static tl_span next_piece(const char *text) {
    size_t length = 0;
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

static bool is_number(const char *text) {
    return *text && text[strspn(text, "0123456789")] == '\0';
}

static void find_role_of_text(const char *path, case_file *file) {
    const char *name = path_last_part(path), *dot = strrchr(name, '.');
    size_t ending = ending_among(path, (const char *[]){".txt", ".dat", NULL});
    file->stem = string_format("%.*s", (int)(strlen(path) - ending), path);
    if (!is_text_or_bare(name) && !is_number(dot + 1))
        return;
    find_role_by_word(file->stem, file);
    if (file->role == NEITHER && is_text_or_bare(name) && g_str_has_prefix(name, "testcase"))
        *file = (case_file){.role = INPUT, .sign = BY_ENDING, .stem = file->stem};
    else if (file->role == NEITHER && is_number(path_last_part(file->stem)))
        *file = (case_file){.role = INPUT, .sign = BY_NUMBER, .stem = file->stem};
}

static case_file classify(const char *path, bool in_package) {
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
    return file;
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
        closeness = 4;
    else if (strcasecmp(input->stem, answer->stem) == 0)
        closeness = 3;
    else if (strcasecmp(input->key, answer->key) == 0)
        closeness = has_long_word(input) == has_long_word(answer) ? 2 : 1;
    return closeness ? (closeness + 1) * COUNT_OF(ANSWER_WORDS) - answer->rank : 0;
}

static void link_alike(case_file *files, size_t count) {
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (case_file *file = files; file < files + count; file++) {
        if (file->role == NEITHER)
            continue;
        g_autofree char *key = key_of(file->key, file->role == INPUT ? ANSWER_WORDS : INPUT_WORDS);
        char *folded = g_ascii_strdown(key, -1);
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

// The lower, the likelier that it is meant as a case. Zero leaves no doubt.
static int doubt_of(const case_file *input, bool is_answered) {
    bool is_numbered = strpbrk(input->stem, "0123456789") != NULL;
    if (input->sign == BY_ENDING || (is_answered && (is_numbered || strchr(input->stem, '/'))))
        return 0;
    if (input->sign == BY_NUMBER)
        return 3;
    return is_numbered ? 1 : 2;
}

// A doubtful input is taken where no input has a plainer kind of name.
void case_files_sort(const string_list *paths, case_company company, case_files *found) {
    bool in_package = list_holds(paths, "problem.yaml");
    g_autofree case_file *files = tl_allocate(paths->count, sizeof *files);
    for (size_t i = 0; i < paths->count; i++)
        files[i] = classify(paths->items[i], in_package);
    link_alike(files, paths->count);
    int allowed = company == BESIDE_PROGRAMS ? 0 : INT_MAX;
    for (size_t i = 0; i < paths->count; i++)
        if (files[i].role == INPUT)
            allowed = lesser(allowed, doubt_of(&files[i], false));
    for (size_t i = 0; i < paths->count; i++) {
        if (files[i].role != INPUT)
            continue;
        case_file *answer = find_answer(&files[i]);
        if (doubt_of(&files[i], answer) > allowed)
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
        free(files[i].stem);
        free(files[i].key);
    }
}

void case_files_free(case_files *found) {
    list_free(&found->inputs);
    list_free(&found->answers);
    list_free(&found->unused);
}
