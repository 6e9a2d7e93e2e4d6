#include "runner/languages/languages.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/languages/list.h"
#include "runner/process/verdict.h"
#include "system/files.h"
#include "system/spelling.h"

#include <pthread.h>

#define ADDRESS_OF(name) &(name),
static const language *const LANGUAGES[] = {FOR_EACH_LANGUAGE(ADDRESS_OF)};

// Only in main.C, and not in MAIN.C, does a capital mean another language.
static bool has_extension(const language *row, const char *path) {
    const char *name = path_last_part(path), *extension = strrchr(name, '.');
    if (!extension)
        return false;
    bool keeps_case = strcmp(extension, ".C") == 0 && strpbrk(name, "abcdefghijklmnopqrstuvwxyz");
    g_autofree char *key = keeps_case ? g_strdup(extension) : g_ascii_strdown(extension, -1);
    return words_hold(row->extensions, string_span(key));
}

static void fail_to_find(const char *name, const char *path, tl_error *error) {
    g_auto(string_list) names = {0};
    g_auto(tl_text) extensions = {0};
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        const language *row = LANGUAGES[i];
        list_add_once(&names, row->name);
        if (*row->extensions)
            tl_text_format(&extensions, "%s%.*s", i ? " " : "", (int)strcspn(row->extensions, " "),
                           row->extensions);
    }
    if (name)
        spelling_fail(N_("language"), name, &names, error);
    else
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: the extension names no language (%s); use --language, or give a command "
                     "after --",
                     path, extensions.data);
}

const language *language_find(const char *name, const char *path, tl_error *error) {
    const language *found = NULL;
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if ((!name || strcmp(name, LANGUAGES[i]->name) == 0) &&
            ((name && !found) || has_extension(LANGUAGES[i], path)))
            found = LANGUAGES[i];
    if (!found)
        fail_to_find(name, path, error);
    return found;
}

static const runtime *runtimes[COUNT_OF(LANGUAGES) + 1];
static tl_text variables;

static void gather_runtimes(void) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        const runtime *family = LANGUAGES[i]->runs_on, **slot = runtimes;
        while (*slot && *slot != family)
            slot++;
        if (!*slot && family->variables)
            tl_text_format(&variables, "%s ", family->variables);
        *slot = family;
    }
}

void languages_introduce(program *self) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, gather_runtimes);
    self->runtimes = runtimes;
    self->kept_variables = tl_text_string(&variables);
}

bool trace_is_uncaught_error(tl_span errors) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        if (holds_sign(errors, LANGUAGES[i]->runs_on->uncaught_sign))
            return true;
    return false;
}
