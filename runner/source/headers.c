#include "runner/source/headers.h"

#include "base/memory.h"
#include "system/encoding.h"
#include "system/files.h"

#include <string.h>

typedef struct {
    string_list folders; // Where names are looked for.
    string_list found;   // Paths of the headers met so far, with no links in their folders.
    tl_text *description;
} header_search;

// With its quotes or brackets; empty if something else comes next. It has no escapes or comments,
// and so is no token.
static tl_span header_name_at(token_reader reader) {
    const char *start = token_next(&reader).text.data;
    tl_span rest = {start, (size_t)(reader.rest.data - start) + reader.rest.length};
    tl_span line = tl_span_line(&rest);
    if (!span_starts_with(line, "\"") && !span_starts_with(line, "<"))
        return (tl_span){"", 0};
    const char *end = memchr(line.data + 1, *line.data == '<' ? '>' : '"', line.length - 1);
    return (tl_span){line.data, end ? (size_t)(end - line.data) + 1 : 0};
}

bool path_is_header(const char *path) {
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return words_hold(".h .hh .hpp .hxx .inl .ipp .tcc", string_span(ending));
}

tl_span headers_leading_include(tl_span source) {
    token_reader reader = tokens_of(source, &C_SYNTAX);
    return token_take(&reader, "#") && token_take(&reader, "include") ? header_name_at(reader)
                                                                      : (tl_span){"", 0};
}

// With its length, so that no two lists of pieces run together into the same bytes.
static void describe(const header_search *search, char kind, tl_span piece) {
    if (!search->description)
        return;
    tl_text_format(search->description, "%c%zu:", kind, piece.length);
    tl_text_append(search->description, piece.data, piece.length);
}

// The number of the header among those found, from 1; or 0 if there is no such file.
static size_t note_header(header_search *search, const char *path) {
    if (!path_exists(path) || path_is_folder(path))
        return 0;
    g_autofree char *folder = path_folder(path), *real_folder = path_resolve(folder);
    g_autofree char *plain = string_format("%s/%s", real_folder, path_last_part(path));
    list_add_once(&search->found, plain);
    return list_place(&search->found, plain) + 1;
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
            describe(search, '#', (tl_span){(const char *)&number, sizeof number});
    }
    describe(search, '<', string_span(name));
}

// Moves past the words that introduce a header's name, if they come next.
// Not translated below: code.
static bool take_introduction(token_reader *reader) {
    if (span_starts_with(reader->rest, "#"))
        return token_take(reader, "#") &&
               token_is_among(token_next(reader), "include include_next import embed");
    return span_starts_with(reader->rest, "__has_include") &&
           token_is_among(token_next(reader), "__has_include __has_include_next") &&
           token_take(reader, "(");
}

// It looks at every byte, also in what seem to be comments and literals: a name too many only costs
// time, while one too few would let a stale build be used.
static bool scan(header_search *search, tl_span rest, const char *own_folder) {
    bool known = !span_holds(rest, ".incbin");
    for (; rest.length; span_advance(&rest, 1)) {
        if (*rest.data != '#' && *rest.data != '_')
            continue;
        token_reader reader = tokens_of(rest, &C_SYNTAX);
        if (!take_introduction(&reader))
            continue;
        tl_span name = header_name_at(reader);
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
        g_auto(GStrv) listed = g_strsplit(value ? value : "", ":", 0);
        for (char **folder = listed; *folder; folder++)
            if (**folder == '/')
                list_add(folders, *folder);
    }
    list_add(folders, "/usr/local/include");
}

static bool search_from(tl_span source, const string_list *folders, tl_text *description,
                        string_list *found) {
    header_search search = {.description = description};
    list_add_all(&search.folders, folders->items);
    headers_add_compiler_folders(&search.folders);
    bool known = scan(&search, source, NULL);
    g_auto(tl_text) contents = {0};
    for (size_t i = 0; i < search.found.count; i++) {
        g_autofree char *own_folder = path_folder(search.found.items[i]);
        known &= file_read_regular(search.found.items[i], &contents);
        text_to_utf8(&contents);
        known &= scan(&search, tl_text_span(&contents), own_folder);
        describe(&search, '=', tl_text_span(&contents));
    }
    *found = search.found;
    list_free(&search.folders);
    return known;
}

string_list headers_list(tl_span source, const string_list *folders) {
    string_list found;
    search_from(source, folders, NULL, &found);
    return found;
}

bool headers_describe(tl_span source, const string_list *folders, tl_text *description) {
    g_auto(string_list) found = {0};
    return search_from(source, folders, description, &found);
}
