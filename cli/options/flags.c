#include "cli/options/flags.h"

#include "base/memory.h"
#include "cli/output/terminal.h"

#include <string.h>

static size_t label_length(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz+");
    return text[length] == '=' || text[length] == ':' ? length : 0;
}

bool flags_take(const char *text, options *given, tl_error *error) {
    size_t length = label_length(text);
    if (length == 0) {
        given->flags = text;
        return true;
    }
    g_autofree char *name = string_format("%.*s", (int)length, text);
    if (language_find(name, "", error))
        list_add(&given->language_flags, text);
    return error->kind == TL_NO_ERROR;
}

// The last that were given for it, or NULL.
static const char *flags_named_for(const options *given, const language *row) {
    const char *found = NULL;
    for (size_t i = 0; i < given->language_flags.count; i++) {
        const char *text = given->language_flags.items[i];
        if (tl_span_equal((tl_span){text, label_length(text)}, string_span(row->name)))
            found = text + label_length(text) + 1;
    }
    return found;
}

// No other language's tool takes any of these.
static bool are_for_gcc(const char *flags) {
    static const char *const starts[] = {"-std=",   "-O0",    "-O1",   "-O2",     "-O3",
                                         "-Os",     "-Ofast", "-Wall", "-Wextra", "-Wl",
                                         "-static", "-fsan",  "-fno-", "-lm",     "-march"};
    for (tl_span rest = string_span(flags), word; (word = tl_span_word(&rest)).length;) {
        for (size_t i = 0; i < COUNT_OF(starts); i++)
            if (span_starts_with(word, starts[i]))
                return true;
        if (word.length > 2 && span_starts_with(word, "-D") && word.data[2] >= 'A' &&
            word.data[2] <= 'Z')
            return true;
    }
    return false;
}

static const language *language_of(const program_request *request) {
    return request->path ? language_find(request->language, request->path, &(tl_error){0}) : NULL;
}

static bool is_mixed(const program_request *requests, size_t count) {
    const language *first = NULL;
    for (size_t i = 0; i < count; i++) {
        const language *row = language_of(&requests[i]);
        if (first && row && row != first)
            return true;
        first = first ? first : row;
    }
    return false;
}

void flags_assign(const options *given, program_request *requests, size_t count) {
    bool only_for_c = given->flags && (is_mixed(requests, count) || are_for_gcc(given->flags));
    const language *left_out = NULL;
    for (size_t i = 0; i < count; i++) {
        const language *row = language_of(&requests[i]);
        requests[i].flags = row ? flags_named_for(given, row) : NULL;
        if (!row || requests[i].flags)
            continue;
        if (row->has_headers || !only_for_c)
            requests[i].flags = given->flags;
        else
            left_out = row;
    }
    for (size_t i = 0; i < count; i++)
        requests[i].users_flags = requests[i].flags;
    if (left_out)
        say("note: these --flags go to C and C++ only; another language gets its own by name, as "
            "in --flags '%s=WORDS'",
            left_out->name);
}
