#include "runner/model/flags.h"

#include "base/memory.h"
#include "runner/source/headers.h"
#include "system/files.h"

#include <string.h>

// The word after one of these is no path, even if a file has that name.
static const char OTHER_OPTIONS[] = "-D -U -l -o -x -W -X -u -z";

// A source or a header that the flags name has headers of its own, which may lie beside it.
static void note_path(build_flags *self, const char *path) {
    list_add(&self->paths, path);
    const char *ending = strrchr(path_last_part(path), '.');
    if (!ending || !strchr("cChH", ending[1]))
        return;
    g_autofree char *line = string_format("#include \"%s\"", path);
    g_auto(string_list) headers = headers_list(string_span(line), &(string_list){0});
    list_add_all(&self->paths, headers.items);
}

// What is not there stays as it is: the tool may find it by itself, as in `-include cstdio`.
static void add_paths(build_flags *self, const char *rest, tl_text *word) {
    g_autofree char *here = *rest ? realpath(".", NULL) : NULL;
    while (*rest) {
        size_t length = strcspn(rest, "=:,");
        bool is_relative = here && *rest != '/';
        g_autofree char *path = string_format("%s%s%.*s", is_relative ? here : "",
                                              is_relative ? "/" : "", (int)length, rest);
        if (length && rest[length] != '=' && path_exists(path)) {
            note_path(self, path);
            tl_text_add(word, path);
        } else {
            tl_text_append(word, rest, length);
        }
        rest += length;
        if (*rest)
            tl_text_append(word, rest++, 1);
    }
}

static void add_resolved(build_flags *self, const char *before, const char *given, tl_text *word) {
    bool is_value = words_hold(self->path_options, string_span(before));
    bool is_input =
        *given != '-' && strchr(given, '.') && !words_hold(OTHER_OPTIONS, string_span(before));
    size_t kept = leading_word_length(string_span(given), self->path_options);
    if (!kept && !is_value && !is_input)
        kept = strlen(given);
    tl_text_append(word, given, kept);
    add_paths(self, given + kept, word);
}

// -Wl,-rpath,lib holds words for the linker.
static void add_linker_words(build_flags *self, const char *given, tl_text *word) {
    g_autofree char *copy = tl_duplicate(given);
    char *rest = copy;
    for (const char *before = "", *part; (part = strsep(&rest, ",")); before = part) {
        add_resolved(self, before, part, word);
        tl_text_add(word, rest ? "," : "");
    }
}

static bool is_library(const char *before, const char *word) {
    return g_str_has_prefix(word, "-l") || strcmp(before, "-l") == 0 ||
           (*word != '-' && (g_str_has_suffix(word, ".a") || g_str_has_suffix(word, ".so")));
}

static bool is_strict(const char *word) {
    return g_str_has_prefix(word, "-Werror") || strcmp(word, "-pedantic-errors") == 0;
}

build_flags build_flags_read(const char *all, const char *users, const char *usual,
                             const char *path_options) {
    build_flags self = {.path_options = path_options,
                        .has_users = all && users && g_str_has_prefix(all, users)};
    self.has_own = all && !(self.has_users && strcmp(all, users) == 0);
    g_auto(string_list) given = list_of_words(all ? all : usual);
    for (size_t i = 0; i < given.count; i++) {
        const char *before = i ? given.items[i - 1] : "";
        if (self.has_own && is_strict(given.items[i]))
            continue;
        self.are_strict |= is_strict(given.items[i]);
        g_auto(tl_text) word = {0};
        if (g_str_has_prefix(given.items[i], "-Wl,"))
            add_linker_words(&self, given.items[i], &word);
        else
            add_resolved(&self, before, given.items[i], &word);
        list_add(&self.words, tl_text_string(&word));
        if (is_library(before, given.items[i]))
            list_add(&self.libraries, tl_text_string(&word));
    }
    return self;
}

void build_flags_free(build_flags *self) {
    list_free(&self->words);
    list_free(&self->libraries);
    list_free(&self->paths);
}

bool build_flags_hold(const build_flags *self, const char *start_of_word) {
    for (size_t i = 0; i < self->words.count; i++)
        if (g_str_has_prefix(self->words.items[i], start_of_word))
            return true;
    return false;
}
