#include "runner/source/headers.h"

#include "base/memory.h"
#include "system/encoding.h"
#include "system/files.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef struct {
    string_list folders; // Where names are looked for.
    string_list found;   // Paths of the headers met so far, with no links in their folders.
    fingerprint *print;
} header_search;

static void skip_past(tl_span *rest, const char *closing) {
    const char *end = memmem(rest->data, rest->length, closing, strlen(closing));
    span_advance(rest, end ? (size_t)(end - rest->data) + strlen(closing) : rest->length);
}

static void skip_blanks_and_comments(tl_span *rest) {
    while (rest->length) {
        if (isspace((unsigned char)*rest->data)) {
            span_advance(rest, 1);
        } else if (span_starts_with(*rest, "//")) {
            skip_past(rest, "\n");
        } else if (span_starts_with(*rest, "/*")) {
            span_advance(rest, 2);
            skip_past(rest, "*/");
        } else {
            return;
        }
    }
}

static bool take(tl_span *rest, const char *word) {
    skip_blanks_and_comments(rest);
    bool is_next = span_starts_with(*rest, word);
    if (is_next)
        span_advance(rest, strlen(word));
    return is_next;
}

// With its quotes or brackets; empty if something else comes next.
static tl_span header_name_at(tl_span rest) {
    skip_blanks_and_comments(&rest);
    tl_span line = tl_span_line(&rest);
    if (!span_starts_with(line, "\"") && !span_starts_with(line, "<"))
        return (tl_span){"", 0};
    const char *end = memchr(line.data + 1, *line.data == '<' ? '>' : '"', line.length - 1);
    return (tl_span){line.data, end ? (size_t)(end - line.data) + 1 : 0};
}

bool path_is_header(const char *path) {
    static const char *const endings[] = {".h", ".hh", ".hpp", ".hxx", ".inl", ".ipp", ".tcc"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

tl_span headers_leading_include(tl_span source) {
    return take(&source, "#") && take(&source, "include") ? header_name_at(source)
                                                          : (tl_span){"", 0};
}

// The number of the header among those found, from 1; or 0 if there is no such file.
static size_t note_header(header_search *search, const char *path) {
    if (!path_exists(path) || path_is_folder(path))
        return 0;
    g_autofree char *folder = path_folder(path), *real_folder = realpath(folder, NULL);
    g_autofree char *plain =
        string_format("%s/%s", real_folder ? real_folder : folder, path_last_part(path));
    size_t index = 0;
    while (index < search->found.count && strcmp(search->found.items[index], plain) != 0)
        index++;
    if (index == search->found.count)
        list_add(&search->found, plain);
    return index + 1;
}

// The files of this name count in their order, and not by where they lie, so that problems in
// different folders can share one precompiled header.
static void look_for(header_search *search, tl_span quoted, const char *own_folder) {
    g_autofree char *name = string_format("%.*s", (int)quoted.length - 2, quoted.data + 1);
    for (size_t i = 0; i <= search->folders.count; i++) {
        const char *folder = i == 0 ? own_folder : search->folders.items[i - 1];
        if (!folder)
            continue;
        g_autofree char *path =
            *name == '/' ? tl_duplicate(name) : string_format("%s/%s", folder, name);
        size_t number = note_header(search, path);
        if (number)
            fingerprint_add(search->print, (tl_span){(const char *)&number, sizeof number});
    }
    fingerprint_add_string(search->print, name);
}

// Moves past the words that introduce a header's name, if they come next.
static bool take_introduction(tl_span *rest) {
    if (span_starts_with(*rest, "__has_include")) {
        take(rest, "__has_include");
        take(rest, "_next");
        return take(rest, "(");
    }
    if (!span_starts_with(*rest, "#"))
        return false;
    tl_span after = {rest->data + 1, rest->length - 1};
    bool introduces = take(&after, "include_next") || take(&after, "include") ||
                      take(&after, "import") || take(&after, "embed");
    if (introduces)
        *rest = after;
    return introduces;
}

// Comments and literals are searched like the rest: a name too many only costs time.
static bool scan(header_search *search, tl_span rest, const char *own_folder) {
    bool known = !memmem(rest.data, rest.length, ".incbin", strlen(".incbin"));
    while (rest.length) {
        if ((*rest.data != '#' && *rest.data != '_') || !take_introduction(&rest)) {
            span_advance(&rest, 1);
            continue;
        }
        tl_span name = header_name_at(rest);
        if (name.length)
            look_for(search, name, own_folder);
        else
            known = false;
    }
    return known;
}

void headers_add_compiler_folders(string_list *folders) {
    static const char *const variables[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        g_autofree char *copy = value ? tl_duplicate(value) : NULL;
        for (char *rest = copy; rest;) {
            const char *folder = strsep(&rest, ":");
            if (*folder == '/')
                list_add(folders, folder);
        }
    }
    list_add(folders, "/usr/local/include");
}

static bool search_from(tl_span source, const string_list *folders, fingerprint *print,
                        string_list *found) {
    header_search search = {.print = print};
    list_add_all(&search.folders, folders->items);
    headers_add_compiler_folders(&search.folders);
    bool known = scan(&search, source, NULL);
    g_auto(tl_text) contents = {0};
    for (size_t i = 0; i < search.found.count; i++) {
        g_autofree char *own_folder = path_folder(search.found.items[i]);
        known &= read_regular_file(search.found.items[i], &contents);
        text_to_utf8(&contents);
        known &= scan(&search, tl_text_span(&contents), own_folder);
        fingerprint_add(print, tl_text_span(&contents));
    }
    *found = search.found;
    list_free(&search.folders);
    return known;
}

bool headers_identify(tl_span source, const string_list *folders, fingerprint *print) {
    string_list found;
    bool known = search_from(source, folders, print, &found);
    list_free(&found);
    return known;
}

void headers_list(tl_span source, const string_list *folders, string_list *found) {
    fingerprint unused;
    fingerprint_start(&unused);
    search_from(source, folders, &unused, found);
}
