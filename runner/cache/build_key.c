#include "runner/cache/build_key.h"

#include "base/memory.h"
#include "runner/build/command.h"
#include "runner/cache/toolchain.h"
#include "runner/sandbox/rules.h"
#include "runner/source/headers.h"
#include "system/files.h"

#include <string.h>

// Not translated: it changes whenever the layout of an entry does.
static const char LAYOUT[] = "tiltlab build 1";

static bool mentions_any(const char *text, const char *const *phrases, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strstr(text, phrases[i]))
            return true;
    return false;
}

static bool flags_reach_outside(const string_list *flags) {
    static const char *const signs[] = {"/",        "@",        "..",       "native",
                                        "-include", "-imacros", "-fprofile"};
    for (size_t i = 0; i < flags->count; i++)
        if (mentions_any(flags->items[i], signs, COUNT_OF(signs)))
            return true;
    return false;
}

static bool add_source(const program *self, tl_span source, fingerprint *print) {
    static const char *const rust_signs[] = {"include!", "include_str!", "include_bytes!",
                                             "#[path"};
    fingerprint_add(print, source);
    if (strcmp(self->language->name, "rust") == 0)
        return !mentions_any(tl_text_string(&self->source), rust_signs, COUNT_OF(rust_signs));
    if (!self->language->has_headers)
        return true;
    g_auto(string_list) folders = command_header_folders(self);
    return headers_identify(source, &folders, print);
}

// Absolute paths are those of the linked object and of tiltlab's helpers, and count by content.
static void add_word(const program *self, const build_attempt *attempt, const char *pattern,
                     fingerprint *print) {
    if (strcmp(pattern, "{includes}") == 0 || strcmp(pattern, "{copies}") == 0)
        return;
    g_auto(string_list) words = command_expand_attempt(self, attempt, pattern);
    for (size_t i = 0; i < words.count; i++) {
        if (words.items[i][0] == '/')
            fingerprint_add_file(print, words.items[i]);
        else
            fingerprint_add_string(print, words.items[i]);
    }
}

static bool add_attempt(const program *self, const build_attempt *attempt, fingerprint *print) {
    g_auto(string_list) words = {0};
    list_add_words(&words, attempt->command);
    for (size_t i = 0; i < words.count; i++)
        add_word(self, attempt, words.items[i], print);
    g_autofree char *tool = program_find(words.items[0]);
    return !tool || toolchain_identify(tool, self->folder, print);
}

bool build_key_make(const program *self, const build_attempt *attempts, size_t count,
                    tl_span source, cache_key *key) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_string(&print, LAYOUT);
    rules_identify(self, &print);
    bool known = !flags_reach_outside(&self->flags.words) && add_source(self, source, &print);
    for (size_t i = 0; known && i < count; i++)
        known = add_attempt(self, &attempts[i], &print);
    *key = fingerprint_finish(&print);
    return known;
}
