// An entry is a row of fields, each after its length: the attempt, the tool, the tool's stamp, and
// then the name and the contents of every file.
#include "runner/build/cached.h"

#include "runner/build/command.h"
#include "runner/cache/cache.h"
#include "runner/cache/toolchain.h"
#include "runner/process/verdict.h"
#include "runner/run/rules.h"
#include "runner/source/headers.h"
#include "system/files.h"

#include <string.h>
#include <sys/stat.h>

// Not translated: it changes whenever the layout of an entry does, or what is done to a header.
static const char LAYOUT[] = "tiltlab build 2";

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
    g_auto(tl_text) headers = {0}, other = {0};
    bool known = true;
    for (char *const *path = self->request.more_sources; path && *path; path++) {
        g_autofree char *folder = path_folder(*path), *real = path_resolve(folder);
        list_add_once(&folders, real);
        known &= file_read_regular(*path, &other);
        tl_text_format(&headers, "%s\n", tl_text_string(&other));
    }
    // One search finds what any of the sources includes.
    text_set(&other, source);
    tl_text_format(&other, "%s%s", headers.length ? "\n" : "", tl_text_string(&headers));
    tl_text_truncate(&headers, 0);
    known &= headers_describe(tl_text_span(&other), &folders, &headers);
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

bool tool_key_make(const program *self, const char *command, cache_key *key) {
    fingerprint print;
    fingerprint_start(&print);
    fingerprint_add_string(&print, command);
    if (self->tool) // The interpreter behind a shim.
        fingerprint_add_stamp(&print, self->tool);
    bool known = add_tool(self, command, &print);
    *key = fingerprint_finish(&print);
    return known;
}

static void put_field(tl_text *entry, const void *bytes, size_t length) {
    tl_text_append(entry, (const char *)&length, sizeof length);
    tl_text_append(entry, bytes, length);
}

static bool take_field(tl_span *rest, tl_span *field) {
    size_t length = 0;
    if (rest->length < sizeof length)
        return false;
    memcpy(&length, rest->data, sizeof length);
    span_advance(rest, sizeof length);
    if (length > rest->length)
        return false;
    *field = (tl_span){rest->data, length};
    span_advance(rest, length);
    return true;
}

static bool put_files(const program *self, tl_text *entry) {
    g_auto(string_list) paths = {0};
    if (self->language->product)
        list_add_format(&paths, "%s/%s", self->folder, self->language->product);
    g_auto(tl_text) contents = {0};
    bool whole = true;
    for (size_t i = 0; whole && i < paths.count; i++) {
        const char *path = paths.items[i], *name = path + strlen(self->folder) + 1;
        if (path_is_folder(path)) {
            size_t listed = paths.count;
            folder_list(path, "", &paths);
            whole = paths.count > listed; // No compiler leaves an empty one: the listing failed.
        } else {
            whole = file_read_regular(path, &contents);
            put_field(entry, name, strlen(name));
            put_field(entry, tl_text_string(&contents), contents.length);
        }
    }
    return whole;
}

void products_store(const program *self, size_t attempt, const cache_key *key) {
    g_auto(tl_text) entry = {0};
    cache_key stamp = stamp_of_file(self->tool);
    put_field(&entry, &attempt, sizeof attempt);
    put_field(&entry, self->tool, strlen(self->tool));
    put_field(&entry, stamp.digits, strlen(stamp.digits));
    if (put_files(self, &entry))
        cache_store(key, tl_text_span(&entry));
}

static bool take_files(const program *self, tl_span rest) {
    while (rest.length) {
        tl_span name, contents;
        if (!take_field(&rest, &name) || !take_field(&rest, &contents))
            return false;
        g_autofree char *path = string_format("%s/%.*s", self->folder, (int)name.length, name.data);
        if (!file_write(path, contents, &(tl_error){0}) || chmod(path, 0700) != 0)
            return false;
    }
    return true;
}

// The interpreter behind a shim is not known when the key is made, so it is checked on a hit.
bool products_restore(program *self, size_t attempt_count, size_t *attempt, const cache_key *key) {
    g_auto(cache_entry) entry = cache_find(key);
    tl_span rest = entry.contents, number, tool_name, stored_stamp;
    if (!take_field(&rest, &number) || number.length != sizeof *attempt ||
        !take_field(&rest, &tool_name) || !take_field(&rest, &stored_stamp))
        return false;
    memcpy(attempt, number.data, sizeof *attempt);
    g_autofree char *tool = span_string(tool_name);
    cache_key stamp = stamp_of_file(tool);
    if (*attempt >= attempt_count || !tl_span_equal(stored_stamp, string_span(stamp.digits)) ||
        !take_files(self, rest))
        return false;
    self->tool = g_steal_pointer(&tool);
    return true;
}
