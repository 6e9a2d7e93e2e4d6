#include "cases/spec/parse/syntax/characters.h"

#include <string.h>

void characters_add(parser *p, character_set *set, int64_t first, int64_t last) {
    character_set wider = {parser_allocate(p, set->count + 1, sizeof *set->ranges)};
    size_t i = 0;
    for (; i < set->count && set->ranges[i].last + 1 < first; i++)
        wider.ranges[wider.count++] = set->ranges[i];
    for (; i < set->count && set->ranges[i].first <= last + 1; i++) {
        first = MIN(first, set->ranges[i].first);
        last = MAX(last, set->ranges[i].last);
    }
    wider.ranges[wider.count++] = (spec_pattern_edge){first, last};
    for (; i < set->count; i++)
        wider.ranges[wider.count++] = set->ranges[i];
    *set = wider;
}

const char *characters_add_one(parser *p, character_set *set, const char *text) {
    if (text[0] == '\\' && text[1] && strchr("dws", text[1])) {
        const char *class = text[1] == 'd' ? "0-9" : text[1] == 'w' ? "0-9A-Za-z_" : " ";
        characters_add_class(p, (position){0}, set, class, ' ');
        return text + 2;
    }
    text += text[0] == '\\' && text[1];
    characters_add(p, set, g_utf8_get_char(text), g_utf8_get_char(text));
    return g_utf8_next_char(text);
}

const char *characters_add_class(parser *p, position at, character_set *set, const char *text,
                                 int lowest) {
    bool is_negated = text[0] == '^' && text[1] && text[1] != ']';
    character_set listed = {0};
    for (text += is_negated; *text && *text != ']' && !p->has_failed;) {
        int64_t first = g_utf8_get_char(text + (text[0] == '\\' && text[1]));
        text = characters_add_one(p, &listed, text);
        if (text[0] != '-' || !text[1] || text[1] == ']')
            continue;
        text += 1 + (text[1] == '\\' && text[2]);
        int64_t last = g_utf8_get_char(text);
        text = g_utf8_next_char(text);
        if (last < first || (first < 0xE000 && last >= 0xD800))
            parser_fail(p, at,
                        _("this range of characters cannot be used; write the lower end first, as "
                          "in [a-z]"));
        else
            characters_add(p, &listed, first, last);
    }
    int64_t next = lowest;
    for (size_t i = 0; i < listed.count; i++) {
        if (!is_negated)
            characters_add(p, set, listed.ranges[i].first, listed.ranges[i].last);
        else if (listed.ranges[i].first > next && next <= '~')
            characters_add(p, set, next, MIN(listed.ranges[i].first - 1, '~'));
        next = MAX(next, listed.ranges[i].last + 1);
    }
    if (is_negated && next <= '~')
        characters_add(p, set, next, '~');
    return text;
}

character_set characters_of_alphabet(parser *p, const node *alphabet, int lowest) {
    character_set set = {0};
    for (size_t i = 1; i < alphabet->count; i++) {
        const node *item = alphabet->parts[i];
        if (item->kind == NODE_CLASS)
            characters_add_class(p, item->at, &set, item->text, lowest);
        for (const char *at = item->text; item->kind != NODE_CLASS && *at;
             at = g_utf8_next_char(at))
            characters_add(p, &set, g_utf8_get_char(at), g_utf8_get_char(at));
    }
    if (!set.count || set.ranges[0].first < ' ')
        parser_fail(p, alphabet->at, _("an alphabet needs printable characters, as in [a-z]"));
    return set;
}
