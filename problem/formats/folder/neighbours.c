#include "problem/formats/folder/neighbours.h"

#include "problem/formats/folder/names.h"
#include "problem/tests/name_words.h"
#include "system/files.h"

#include <string.h>

// Tests are numbered with fewer digits, or with zeros in front.
static bool is_number_of_problem(const char *word) {
    return word_is_number(word) && strlen(word) >= 3 && word[0] != '0';
}

static bool is_number_of_test(const char *word) {
    return word_is_number(word) && !is_number_of_problem(word);
}

static bool is_letter_of_problem(const char *word) {
    return g_ascii_isalpha(word[0]) && !word[1];
}

// Its words from the first that may name a problem. None for sample1.in or brute.py.
static string_list label_of(const char *name) {
    g_auto(string_list) words = name_words(name);
    size_t first = 0;
    while (first < words.count && word_is_general(words.items[first]))
        first++;
    string_list label = {0};
    if (first < words.count && !(first > 0 && is_number_of_test(words.items[first])))
        list_add_all(&label, words.items + first);
    return label;
}

static const char *problem_number_in(const string_list *words) {
    for (size_t i = 0; i < words->count; i++)
        if (is_number_of_problem(words->items[i]))
            return words->items[i];
    return NULL;
}

static size_t shared_start(const string_list *first, const string_list *second) {
    size_t count = 0;
    while (count < MIN(first->count, second->count) &&
           strcmp(first->items[count], second->items[count]) == 0)
        count++;
    return count;
}

static bool is_solution(const char *name) {
    return path_is_source(name) && role_by_name(name) == ROLE_COUNT &&
           role_by_everyday_name(name, NULL).role == ROLE_COUNT;
}

neighbours neighbours_of(const char *tested, const string_list *paths) {
    neighbours self = {label_of(path_last_part(tested)),
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = path_last_part(paths->items[i]);
        if (!is_solution(name))
            continue;
        g_auto(string_list) label = label_of(name);
        if (label.count)
            g_hash_table_add(self.others, g_strjoinv(" ", label.items));
        if (problem_number_in(&label))
            g_hash_table_add(self.others, g_strdup(problem_number_in(&label)));
    }
    return self;
}

void neighbours_free(neighbours *self) {
    list_free(&self->own);
    g_clear_pointer(&self->others, g_hash_table_unref);
}

bool program_has_neighbours(const neighbours *self) {
    if (!self->others)
        return false;
    g_autofree char *own = self->own.count ? g_strjoinv(" ", self->own.items) : NULL;
    const char *number = problem_number_in(&self->own);
    return g_hash_table_size(self->others) >
           (own != NULL) + (unsigned)(number && g_strcmp0(number, own) != 0);
}

// Whether a solution's whole name starts the label, and is longer than what ours shares with it.
static bool fits_another_better(const neighbours *self, const string_list *label) {
    g_auto(tl_text) start = {0};
    for (size_t i = 0, shared = shared_start(label, &self->own); i < label->count; i++) {
        tl_text_format(&start, "%s%s", i ? " " : "", label->items[i]);
        if (i >= shared && g_hash_table_contains(self->others, start.data))
            return true;
    }
    return false;
}

bool file_is_anothers(const neighbours *self, const char *name) {
    if (!self->others)
        return false;
    g_auto(string_list) label = label_of(name);
    const char *number = problem_number_in(&label), *own_number = problem_number_in(&self->own);
    if (number && !list_holds(&self->own, number) &&
        (own_number || g_hash_table_contains(self->others, number)))
        return true;
    if (label.count && self->own.count && is_letter_of_problem(label.items[0]) &&
        is_letter_of_problem(self->own.items[0]) && shared_start(&label, &self->own) == 0)
        return true;
    return fits_another_better(self, &label);
}

bool file_is_named_after_program(const neighbours *self, const char *name) {
    g_auto(string_list) label = label_of(name);
    const char *number = problem_number_in(&label);
    return (number && list_holds(&self->own, number)) ||
           (shared_start(&label, &self->own) && !is_number_of_test(label.items[0]));
}

void neighbours_keep_own(const neighbours *self, string_list *paths) {
    string_list named = {0}, general = {0};
    for (size_t i = 0; i < paths->count; i++) {
        const char *name = path_last_part(paths->items[i]);
        if (!file_is_anothers(self, name))
            list_add(file_is_named_after_program(self, name) ? &named : &general, paths->items[i]);
    }
    list_free(paths);
    *paths = named.count ? named : general;
    list_free(named.count ? &general : &named);
}
