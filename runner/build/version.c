#include "runner/build/version.h"

#include "runner/build/cached.h"
#include "runner/build/command.h"
#include "runner/build/compiler.h"
#include "runner/cache/cache.h"

#include <string.h>

// Brackets hold the version of a distribution's package, or of another tool. A number with no dot
// counts only at the end of a line, as in "javac 21", since a warning may come first.
static char *number_in(const tl_text *banner) {
    g_autoptr(GRegex) pattern =
        g_regex_new("\\([^)]*\\)(*SKIP)(*F)|(?<=\\s|^v|\\sgo)\\d+((\\.\\d+)+|$)",
                    G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(pattern, tl_text_string(banner), 0, &match) ? g_match_info_fetch(match, 0)
                                                                     : NULL;
}

static char *ask(const program *self, const char *command) {
    g_auto(string_list) words = list_of_words(command);
    g_auto(run_outcome) outcome = {0};
    if (!command_resolve(&words, NULL, &(tl_error){0}) ||
        !tool_succeeds(self, (launch){.command = words.items}, string_span(""),
                       compiler_limits(self), &outcome))
        return NULL;
    g_autofree char *number = number_in(outcome.output.length ? &outcome.output : &outcome.errors);
    return number ? string_format("%.*s %s", (int)strcspn(command, " "), command, number) : NULL;
}

char *toolchain_version(const program *self) {
    if (!self->language || !self->build_command.length)
        return NULL;
    const char *build = self->build_command.data, *given = self->language->version_command;
    g_autofree char *command =
        given ? string_format("%s", given)
              : string_format("%.*s --version", (int)strcspn(build, " "), build);
    cache_key key;
    bool is_cacheable = tool_key_make(self, command, &key);
    g_auto(cache_entry) known = is_cacheable ? cache_find(&key) : (cache_entry){0};
    if (known.contents.length)
        return span_string(known.contents);
    char *version = ask(self, command);
    if (version && is_cacheable)
        cache_store(&key, string_span(version));
    return version;
}
