#include "problem/tests/case_files.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "problem/tests/name_words.h"
#include "system/files.h"

#include <string.h>
#include <strings.h>

typedef struct case_file {
    case_name name;
    bool is_used;
    struct case_file *first_alike, *next_alike; // Only among these can it have a partner.
} case_file;

char *case_file_unused_note(const char *path) {
    return string_format(
        _("%s looks like a case, but is not used; its name is in no known form, or "
          "it answers no input"),
        path);
}

bool case_file_is_compiled(const char *path) {
    char start[sizeof "\177ELF"] = "";
    if (strcmp(path_last_part(path), "a.out") == 0)
        file_read_start(path, start, sizeof start);
    return strcmp(start, "\177ELF") == 0 || strcmp(start, "\xCF\xFA\xED\xFE") == 0;
}

// Zero if they are no pair. Where in1.txt and input1.txt are both there, like goes with like.
static size_t fitness(const case_file *input, const case_file *answer) {
    if (answer->name.role != ANSWER_FILE)
        return 0;
    size_t closeness = 0;
    if (strcmp(input->name.stem, answer->name.stem) == 0)
        closeness = 5;
    else if (strcasecmp(input->name.stem, answer->name.stem) == 0)
        closeness = 4;
    else if (strcasecmp(input->name.key, answer->name.key) == 0)
        closeness = input->name.has_long_word == answer->name.has_long_word ? 3 : 2;
    else if (input->name.sign == BY_SAMPLE_WORD && answer->name.sign == BY_WORD &&
             (*input->name.bare || answer->name.has_sample_word))
        closeness = 1;
    return closeness ? (closeness + 1) * CASE_NAME_RANKS - answer->name.rank : 0;
}

static void link_alike(case_file *files, size_t count) {
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (case_file *file = files; file < files + count; file++) {
        if (file->name.role == NO_CASE_FILE)
            continue;
        char *folded = g_ascii_strdown(file->name.bare, -1);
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
        if (other->name.role == INPUT_FILE && fitness(other, found) > best)
            return NULL;
    return found;
}

// The lower, the likelier that it is meant as a case.
enum { NO_DOUBT, LIKE_A_SAMPLE, LIKE_SCRATCH, ONLY_A_NUMBER, NO_CASE };

static int doubt_of(const case_file *input, bool is_answered, case_company company) {
    bool is_numbered = strpbrk(input->name.stem, "0123456789") != NULL;
    if (company == BESIDE_A_SOLUTION && !*input->name.bare && !input->name.has_sample_word)
        return LIKE_SCRATCH;
    if (input->name.sign == BY_ENDING ||
        (is_answered && (is_numbered || strchr(input->name.stem, '/'))))
        return NO_DOUBT;
    if (input->name.sign == BY_NUMBER)
        return ONLY_A_NUMBER;
    if (input->name.sign == BY_SAMPLE_WORD && !is_answered)
        return word_is_number(path_last_part(input->name.bare)) ? LIKE_A_SAMPLE : NO_CASE;
    return is_numbered || input->name.has_sample_word ? LIKE_A_SAMPLE : LIKE_SCRATCH;
}

// A doubtful input is taken where no input has a plainer kind of name.
void case_files_sort(const string_list *paths, case_company company, case_files *found) {
    bool in_package = list_holds(paths, "problem.yaml");
    g_autofree case_file *files = tl_allocate(paths->count, sizeof *files);
    for (size_t i = 0; i < paths->count; i++)
        files[i].name = case_name_read(paths->items[i], in_package);
    link_alike(files, paths->count);
    bool has_answers = false;
    for (size_t i = 0; i < paths->count; i++)
        has_answers |= files[i].name.role == ANSWER_FILE && company == ON_THEIR_OWN;
    int allowed = company == BESIDE_PROGRAMS     ? NO_DOUBT
                  : company == BESIDE_A_SOLUTION ? LIKE_A_SAMPLE
                                                 : ONLY_A_NUMBER;
    for (size_t i = 0; i < paths->count; i++)
        if (files[i].name.role == INPUT_FILE)
            allowed = lesser(allowed, doubt_of(&files[i], false, company));
    for (size_t i = 0; i < paths->count; i++) {
        if (files[i].name.role != INPUT_FILE)
            continue;
        case_file *answer = find_answer(&files[i]);
        // Beside real tests, a sample1.txt with no answer may be anything.
        if (doubt_of(&files[i], answer, company) > allowed ||
            (files[i].name.sign == BY_SAMPLE_WORD && !answer && has_answers))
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
        case_name_free(&files[i].name);
    }
}

void case_files_free(case_files *found) {
    list_free(&found->inputs);
    list_free(&found->answers);
    list_free(&found->unused);
}
