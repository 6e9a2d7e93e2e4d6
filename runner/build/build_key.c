#include "runner/build/build_key.h"

#include "runner/build/command.h"
#include "runner/cache/toolchain.h"
#include "runner/process/verdict.h"
#include "runner/run/rules.h"
#include "runner/source/headers.h"

// Not translated: it changes whenever the layout of an entry does.
static const char LAYOUT[] = "tiltlab build 1";

static bool flags_reach_outside(const string_list *flags) {
    for (size_t i = 0; i < flags->count; i++)
        if (holds_sign(string_span(flags->items[i]), "/|@|..|native|-include|-imacros|-fprofile"))
            return true;
    return false;
}

static bool add_source(const program *self, tl_span source, fingerprint *print) {
    fingerprint_add(print, source);
    if (!self->language->has_headers)
        return !holds_sign(source, self->language->reading_signs);
    g_auto(string_list) folders = program_header_folders(self);
    g_auto(tl_text) headers = {0};
    bool known = headers_describe(source, &folders, &headers);
    fingerprint_add(print, tl_text_span(&headers));
    return known;
}

// Absolute paths are those of the linked object and of tiltlab's helpers, and count by content.
static void add_words(const program *self, const char *pattern, fingerprint *print) {
    g_auto(tl_text) placeless = {0};
    tl_text_add(&placeless, pattern);
    text_replace(&placeless, "{includes}", "");
    text_replace(&placeless, "{copies}", "");
    g_auto(string_list) words = command_expand(self, placeless.data);
    for (size_t i = 0; i < words.count; i++) {
        if (words.items[i][0] == '/')
            fingerprint_add_file(print, words.items[i]);
        else
            fingerprint_add_string(print, words.items[i]);
    }
}

static bool add_tool(const program *self, const char *pattern, fingerprint *print) {
    g_autofree char *tool = command_tool(pattern);
    if (!tool)
        return true;
    toolchain_identify(tool, self->kept_variables, print);
    return self->language->identify_tool ? self->language->identify_tool(self, tool, print)
                                         : tool_is_binary(tool);
}

bool build_key_make(const program *self, const char *const *patterns, tl_span source,
                    cache_key *key) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_string(&print, LAYOUT);
    rules_identify(self, &print);
    bool known = !flags_reach_outside(&self->flags.words) && add_source(self, source, &print);
    for (; known && *patterns; patterns++) {
        add_words(self, *patterns, &print);
        known = add_tool(self, *patterns, &print);
    }
    *key = fingerprint_finish(&print);
    return known;
}
