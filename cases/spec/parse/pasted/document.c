#include "cases/spec/parse/pasted/document.h"

#include "cases/spec/parse/pasted/cleaning.h"
#include "cases/spec/parse/pasted/rewriting.h"
#include "cases/spec/parse/pasted/sentences.h"
#include "cases/spec/parse/syntax/folding.h"
#include "cases/spec/parse/syntax/layout.h"

#include <string.h>

// Not translated below: what is not marked are the language's own words.

// Not translated: these are patterns.
static rewriting
    heading =
        {"^(?!(?i:input|constraints?|limits?|format|입력|제한\\w*) *:)(\\pL\\w*) *: *([^<>=:]*)$"},
    numbered_bullet = {"^(\\d+(?:,? [\\w{}…]+)*) *:(.*)"},
    worded_bullet = {"^((?:\"[^\"]*\"|[a-z_]{2,}|[A-Z_]{2,})(?: \\w+)*) *:(.*)"},
    kind_of_query = {"(?i)^(?:for (?:the |a |each )?(?:format|(?:query|queries) of (?:the "
                     ")?(?:type|form))|type)"
                     " (\\d+(?: \\w+)*) *(?::|,|$)(.*)"},
    short_line = {"^(\\d{1,2}|[ijk]([-+,]\\w)?)$"}, cut_power = {"[<>=].*\\b(10|2)$"},
    flattened_power = {"<=? *(\\d *\\* *10[3-9]|10[4-9]|1018|231 *- *1)\\)?\\.?$"};

static rewriting quoted_command[] = {{"^([a-zA-Z_]{2,})", "\"\\Q1\""}, {0}};

typedef struct {
    parser *p;
    document *to;
    text_block *block; // That lines are being added to.
    int block_indent;
    bool is_indented, has_alternatives;
    const char *token; // Of the kind of query whose rules may follow, further indented.
    int token_indent;
    source_line before;
} sorter;

bool is_name_of_query(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return words_hold("query queries 쿼리", string_span(lower));
}

bool is_name_of_case(const char *name) {
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return words_hold("case test testcase test_case 케이스", string_span(lower));
}

text_block *document_block(const document *whole, const char *name) {
    text_block *like = NULL;
    for (size_t i = 0; i < whole->blocks.count; i++) {
        text_block *block = whole->blocks.items[i];
        if (strcmp(block->name, name) == 0)
            return block;
        if (block->is_announced &&
            (is_name_of_query(block->name) ? is_name_of_query(name) : is_name_of_case(name)))
            like = block;
    }
    return like;
}

static text_block *add_block(parser *p, document *to, const char *name, position at) {
    if (document_block(to, name))
        parser_fail(p, at, _("the block `%s` is defined twice; give one another name"), name);
    text_block *block = NEW(p, (text_block){name, node_make(p, NODE_LINES, at, NULL, NULL), at});
    pointers_add(p, &to->blocks, block);
    return block;
}

static void open_block(sorter *s, const source_line *line, const char *name, int indent) {
    s->block = add_block(s->p, s->to, name, start_of(line));
    s->block_indent = indent;
    s->is_indented = s->has_alternatives = false;
}

static void add_layout(sorter *s, source_line line) {
    line.shown = line.text;
    if (!line.number)
        parser_fail(s->p, start_of(NEW(s->p, line)),
                    _("this is no rule; write one such as `N <= 10`"));
    parse_layout_line(s->p, NEW(s->p, line), s->block && s->has_alternatives, &s->to->names,
                      s->block ? s->block->lines : s->to->lines);
}

static void add_sentences(sorter *s, source_line line, int indent) {
    parser *p = s->p;
    line_reading read = sentences_read(p, line);
    if (s->block && !s->is_indented && !read.is_layout && s->block->lines->count)
        s->block = NULL; // One that is not indented ends with its layout.
    for (size_t i = 0; i < read.rules.count; i++) {
        const source_line *rule = read.rules.items[i];
        pointers_add(p, &s->to->rules,
                     NEW(p, (rule_line){rule, s->is_indented ? s->block : NULL, s->token}));
        if (line_matches(rule, &flattened_power, NULL))
            parser_note(p, start_of(rule),
                        _("if `%s` lost an exponent when it was copied, write it as in 10^5"),
                        rule->shown);
    }
    if (read.is_layout)
        add_layout(s, line);
    if (read.block) {
        open_block(s, NEW(p, line), read.block, indent);
        s->block->is_announced = true;
        s->has_alternatives = read.has_alternatives;
    }
}

// `0 p x: add x to a_p`, or `For queries of type 0 p x` with its rules after it or under it.
static bool add_query(sorter *s, source_line line, bool is_bullet, int indent) {
    parser *p = s->p;
    int found[6];
    bool has_rules = line_matches(&line, &kind_of_query, found);
    if (!has_rules && !line_matches(&line, &numbered_bullet, found) &&
        !(is_bullet && line_matches(&line, &worded_bullet, found)))
        return false;
    source_line form = line_rewritten(p, line_part(p, line, found[2], found[3]), quoted_command);
    source_line rest = line_part(p, line, found[4], found[5]);
    if (s->block && is_name_of_query(s->block->name) && !has_rules) {
        s->has_alternatives = true;
        add_layout(s, form);
    } else {
        pointers_add(p, &s->to->bullets, NEW(p, form));
    }
    if (has_rules) {
        s->token = parser_copy(p, form.text, strcspn(form.text, " "));
        s->token_indent = indent;
        add_sentences(s, rest, indent);
    } else if (*rest.text) {
        note_not_read(p, rest);
    }
    return true;
}

static void notice_stray_line(sorter *s, const source_line *line) {
    parser *p = s->p;
    const char *before = s->before.text;
    if (!before || !*before || line->number <= 0 || !line_matches(line, &short_line, NULL))
        return;
    bool is_number = g_ascii_isdigit(*line->text), is_in_rule = strpbrk(before, "<>=");
    bool is_after_name = g_ascii_isalpha(before[strlen(before) - 1]) && strlen(before) == 1;
    if (!p->stray_line && (is_in_rule || (is_after_name && strlen(line->written) == 1)))
        p->stray_line = line->number;
    if (is_number && line_matches(&s->before, &cut_power, NULL))
        parser_fail(p, start_of(NEW(p, *line)), _("a number stands alone after a rule"));
}

static void add_line(sorter *s, source_line written) {
    parser *p = s->p;
    bool is_bullet = false;
    source_line line = line_cleaned(p, written, &is_bullet);
    notice_stray_line(s, &line);
    s->before = line;
    if (!*line.text)
        return;
    int indent = 0, found[6];
    for (const char *at = written.text; g_unichar_isspace(g_utf8_get_char(at));
         at = g_utf8_next_char(at))
        indent += *at == '\t' ? 4 : 1;
    if (s->block && !s->block->lines->count && indent > s->block_indent && !s->block->is_announced)
        s->is_indented = true;
    if (s->block && s->is_indented && indent <= s->block_indent)
        s->block = NULL;
    if (indent <= s->token_indent)
        s->token = NULL;
    if (add_query(s, line, is_bullet, indent))
        return;
    if (is_bullet || !line.number || !line_matches(&line, &heading, found)) {
        add_sentences(s, line, indent);
        return;
    }
    open_block(s, NEW(p, line), line_part(p, line, found[2], found[3]).text, indent);
    if (found[5] > found[4]) {
        s->is_indented = true;
        add_sentences(s, line_part(p, line, found[4], found[5]), indent);
    }
}

void document_add(parser *p, document *to, tl_span text, int first_number) {
    sorter s = {p, to};
    if (!to->lines)
        to->lines = node_make(p, NODE_LINES, (position){0}, NULL, NULL);
    if (text.length > DOCUMENT_MOST_BYTES)
        parser_fail(
            p, (position){0},
            _("the description is larger than %d KB; keep only the input's layout and rules"),
            DOCUMENT_MOST_BYTES >> 10);
    for (int number = first_number; text.length && !p->has_failed; number += first_number > 0) {
        const char *end = text.data;
        while (end < text.data + text.length && *end != '\n' && *end != '\r')
            end++;
        size_t length = (size_t)(end - text.data);
        const char *valid_end = end;
        bool is_valid = g_utf8_validate_len(text.data, length, &valid_end);
        source_line line =
            line_as_written(p, parser_copy(p, text.data, (size_t)(valid_end - text.data)), number);
        position at = {NEW(p, line), line.columns[valid_end - text.data]};
        if (!is_valid)
            parser_fail(p, at, _("this is not text in UTF-8; save the file as that"));
        else if (length > DOCUMENT_MOST_LINE_BYTES)
            parser_fail(p, at, _("the line is longer than %d bytes; split it"),
                        DOCUMENT_MOST_LINE_BYTES);
        else
            add_line(&s, line);
        span_advance(&text, length);
        span_advance(&text, span_starts_with(text, "\r\n") ? 2 : 1);
    }
}

// Bullets define the queries, if the layout has queries that nothing else defines.
static void use_bullets(parser *p, document *whole) {
    const char *name = NULL;
    for (size_t i = 0; i < whole->names.all.count; i++)
        if (is_name_of_query(whole->names.all.items[i]))
            name = whole->names.all.items[i];
    const source_line *first = whole->bullets.items[0];
    if (!name) {
        parser_fail(p, start_of(first),
                    _("this reads as a kind of query, but the layout has none; "
                      "add the lines `query_1`, `:` and `query_Q`"));
        return;
    }
    text_block *block = document_block(whole, name);
    bool is_defined = block && block->lines->count;
    block = block ? block : add_block(p, whole, name, start_of(first));
    pointers forms = {0};
    for (size_t i = 0; i < whole->bullets.count; i++) {
        const source_line *form = whole->bullets.items[i];
        bool is_repeated = false; // By a line that gives its rules, and may have only its number.
        for (size_t j = 0; j < whole->bullets.count && parser_spend(p, 8); j++) {
            const char *other = ((source_line *)whole->bullets.items[j])->text;
            is_repeated |= g_str_has_prefix(other, form->text) && !strchr(form->text, ' ') &&
                           other[strlen(form->text)] == ' ';
        }
        if (is_defined)
            parser_note(p, start_of(form), _("not read, since `%s` is defined elsewhere: %s"), name,
                        parser_unshield(p, form->text, strlen(form->text)));
        else if (!is_repeated && !pointers_hold_text(&forms, form->text))
            parse_layout_line(p, form, true, &whole->names, block->lines);
        pointers_add(p, &forms, form->text);
    }
}

void document_finish(parser *p, document *whole) {
    if (whole->bullets.count)
        use_bullets(p, whole);
    node *all = node_make(p, NODE_LINES, (position){0}, whole->lines, NULL);
    for (size_t i = 0; i < whole->blocks.count; i++)
        node_add(p, all, ((text_block *)whole->blocks.items[i])->lines);
    layout_find_subscripts(p, all, &whole->names);
    whole->lines = layout_folded(p, whole->lines);
    for (size_t i = 0; i < whole->blocks.count; i++) {
        text_block *block = whole->blocks.items[i];
        block->lines = layout_folded(p, block->lines);
        if (!block->lines->count)
            parser_fail(p, block->at, _("the block `%s` has no layout; indent its lines under it"),
                        block->name);
    }
}
