#include "cases/spec/parse/pasted/rewriting.h"

#include <string.h>

enum { LONGEST_REWRITTEN = 20000 };

static GRegex *regex_of(rewriting *entry) {
    if (g_once_init_enter(&entry->compiled)) {
        // The limit keeps a line that is made to be slow from being so: it then does not match.
        g_autofree char *pattern = g_strconcat("(*LIMIT_MATCH=200000)", entry->pattern, NULL);
        GRegex *regex = g_regex_new(pattern, 0, 0, NULL);
        if (!regex)
            g_error("%s", entry->pattern);
        g_once_init_leave(&entry->compiled, regex);
    }
    return entry->compiled;
}

typedef struct {
    GString *text;
    GArray *columns;
} new_line;

static void add_bytes(new_line *to, const char *bytes, size_t length, int column) {
    g_string_append_len(to->text, bytes, (gssize)length);
    while (length--)
        g_array_append_val(to->columns, column);
}

static void add_part(new_line *to, const source_line *from, int low, int high) {
    g_string_append_len(to->text, from->text + low, high - low);
    g_array_append_vals(to->columns, from->columns + low, (unsigned)(high - low));
}

static void add_group(new_line *to, const source_line *from, char how, int start, int end) {
    if (how == 'N') {
        g_autofree char *plain =
            g_utf8_normalize(from->text + start, end - start, G_NORMALIZE_NFKC);
        add_bytes(to, plain, strlen(plain), from->columns[start]);
    } else if (how == 'Q') {
        for (char shielded[6]; start < end; start++) {
            int length =
                g_unichar_to_utf8(SHIELDED_BYTES + (unsigned char)from->text[start], shielded);
            add_bytes(to, shielded, (size_t)length, from->columns[start]);
        }
    } else {
        add_part(to, from, start, end);
    }
}

static void add_replacement(new_line *to, const source_line *from, const GMatchInfo *match,
                            const char *replacement, int column) {
    for (const char *at = replacement; *at; at++) {
        if (*at != '\\') {
            add_bytes(to, at, 1, column);
            continue;
        }
        char how = *++at;
        at += how == 'Q' || how == 'N';
        int start = -1, end = -1;
        if (g_match_info_fetch_pos(match, *at - '0', &start, &end) && start >= 0)
            add_group(to, from, how, start, end);
    }
}

static source_line rewritten_by(parser *p, source_line line, rewriting *entry) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex_of(entry), line.text, 0, &match))
        return line;
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(int));
    new_line to = {text, columns};
    int done = 0, start = 0, end = 0;
    for (; g_match_info_matches(match); g_match_info_next(match, NULL), done = end) {
        g_match_info_fetch_pos(match, 0, &start, &end);
        add_part(&to, &line, done, start);
        add_replacement(&to, &line, match, entry->replacement, line.columns[start]);
    }
    add_part(&to, &line, done, (int)strlen(line.text) + 1);
    if (text->len > LONGEST_REWRITTEN) {
        parser_spend(p, SIZE_MAX / 4);
        return line;
    }
    line.text = parser_copy(p, text->str, text->len);
    line.columns = (const int *)parser_copy(p, columns->data, columns->len * sizeof(int));
    return line;
}

source_line line_rewritten(parser *p, source_line line, rewriting *table) {
    size_t length = strlen(line.text); // Some patterns take time that grows with its square.
    for (; table->pattern && parser_spend(p, 16 + length * length / 256); table++)
        line = rewritten_by(p, line, table);
    return line;
}

bool line_matches(const source_line *line, rewriting *entry, int groups[6]) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex_of(entry), line->text, 0, &match))
        return false;
    for (int i = 0; groups && i < 3; i++)
        if (!g_match_info_fetch_pos(match, i, &groups[2 * i], &groups[2 * i + 1]))
            groups[2 * i] = groups[2 * i + 1] = -1;
    return true;
}

source_line line_as_written(parser *p, const char *written, int number) {
    size_t length = strlen(written);
    int *columns = parser_allocate(p, length + 1, sizeof *columns), column = 0;
    for (size_t at = 0; at <= length; at++)
        columns[at] = column += (written[at] & 0xC0) != 0x80;
    return (source_line){written, columns, written, written, number};
}

source_line line_part(parser *p, source_line line, int start, int end) {
    while (start < end && line.text[start] == ' ')
        start++;
    while (start < end && line.text[end - 1] == ' ')
        end--;
    line.text = parser_copy(p, line.text + start, (size_t)(end - start));
    line.columns += start;
    return line;
}
