#include "cases/spec/parse/pasted/sentences.h"

#include "base/characters.h"
#include "cases/spec/parse/pasted/phrases.h"
#include "cases/spec/parse/syntax/rule.h"

#include <string.h>

enum { MOST_NOTED = 200 };

// Not translated: these are patterns.
static rewriting
    full_stop = {"(?<!\\bi\\.e|\\be\\.g)\\.( +(?! *i\\.e)|$)"},
    has_words = {"\\pL\\pL|[ijk] ?= ?\\d"}, announcement = {"^(\\w+)(::?)$"}, sign = {"[<>=]"},
    verb = {"\\b(in|is|are|has|matches)\\b"},
    bound_in_brackets = {"\\(((?:[^()<>=]|\\([^()]*\\))*+[<>=](?:[^()]|\\([^()]*\\))*+)\\)"},
    prose = {"(?i)\\b(the|th[ae]t|this|these|which|with|will|follow(s|ing)?|given|when|there|you|"
             "contains?|denotes?|each|lines|please|by)\\b|\\w{2,} (of|and|to) \\w{2,} \\w{2,}|"
             "[가-힣](다|요|니까)$|[가-힣][은는을를에] "};

static void note_line(parser *p, source_line line, bool gave_bounds) {
    const char *text = parser_unshield(p, line.text, strlen(line.text));
    tl_span shown = tl_span_clip(string_span(text), MOST_NOTED);
    parser_note(p, start_of(&line),
                gave_bounds ? _("not read, except for its bounds: %.*s%s") : _("not read: %.*s%s"),
                (int)shown.length, shown.data, text[shown.length] ? "..." : "");
}

void note_not_read(parser *p, source_line line) {
    note_line(p, line, false);
}

static source_line in_own_words(parser *p, source_line sentence) {
    sentence.shown = parser_unshield(p, sentence.text, strlen(sentence.text));
    if (line_matches(&sentence, &sign, NULL) && !line_matches(&sentence, &verb, NULL) &&
        line_is_rules(p, &sentence))
        return sentence; // Its names may be any words.
    if (line_matches(&sentence, &has_words, NULL) || !g_str_is_ascii(sentence.text))
        sentence = english_phrases_read(p, korean_phrases_read(p, sentence));
    return line_part(p, sentence, 0, (int)strlen(sentence.text));
}

// Takes out `(1 <= N <= 100)`, if the sentence has no relation outside such brackets.
static bool take_bounds(parser *p, source_line sentence, pointers *rules) {
    pointers bounds = {0};
    for (int found[6]; line_matches(&sentence, &bound_in_brackets, found) && !p->has_failed;) {
        source_line before = line_part(p, sentence, 0, found[0]);
        if (line_matches(&before, &sign, NULL))
            return false;
        source_line bound = in_own_words(p, line_part(p, sentence, found[2], found[3]));
        pointers_add(p, &bounds, NEW(p, bound));
        sentence = line_part(p, sentence, found[1], (int)strlen(sentence.text));
    }
    if (line_matches(&sentence, &sign, NULL))
        return false;
    for (size_t i = 0; i < bounds.count; i++)
        pointers_add(p, rules, bounds.items[i]);
    return bounds.count;
}

typedef struct {
    line_reading result;
    pointers unread; // Of source_line.
    bool has_bounds;
} reader;

static void read_sentence(parser *p, source_line sentence, bool is_alone, reader *so_far) {
    source_line rule = in_own_words(p, sentence);
    int found[6];
    if (!*rule.text)
        return;
    if (line_matches(&rule, &announcement, found)) {
        so_far->result.block = line_part(p, rule, found[2], found[3]).text;
        so_far->result.has_alternatives = found[5] - found[4] == 2;
        return;
    }
    bool is_rule = line_is_rules(p, &rule);
    so_far->has_bounds |= is_rule && rule.text[0] == '(' &&
                          line_matches(&rule, &bound_in_brackets, found) && !found[0];
    if (!is_rule && take_bounds(p, sentence, &so_far->result.rules)) {
        so_far->has_bounds = true;
        pointers_add(p, &so_far->unread, NEW(p, sentence));
        return;
    }
    bool is_prose = !is_rule && line_matches(&rule, &prose, NULL);
    if (is_rule || line_matches(&sentence, &sign, NULL) ||
        (!is_prose && is_alone && line_matches(&rule, &verb, NULL)))
        pointers_add(p, &so_far->result.rules, NEW(p, rule));
    else if (is_alone && !is_prose && !line_matches(&sentence, &prose, NULL))
        so_far->result.is_layout = true;
    else
        pointers_add(p, &so_far->unread, NEW(p, sentence));
}

line_reading sentences_read(parser *p, source_line line) {
    reader so_far = {0};
    for (bool is_first = true; *line.text && !p->has_failed; is_first = false) {
        int length = (int)strlen(line.text), found[6] = {length, length};
        line_matches(&line, &full_stop, found);
        source_line sentence = line_part(p, line, 0, found[0]);
        line = line_part(p, line, found[1], length);
        read_sentence(p, sentence, is_first && !*line.text, &so_far);
    }
    for (size_t i = 0; i < so_far.unread.count; i++) {
        const source_line *sentence = so_far.unread.items[i];
        if (so_far.has_bounds)
            note_line(p, *sentence, line_matches(sentence, &sign, NULL));
        else
            parser_fail(p, start_of(sentence),
                        _("this is prose that cannot be read; write what it says as layout or as a "
                          "rule, such as `1 <= N <= 100`, or put # before it"));
    }
    return so_far.result;
}
