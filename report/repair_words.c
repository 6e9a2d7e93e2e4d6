#include "report/repair_words.h"

#include "base/characters.h"
#include "base/translation.h"

enum { MOST_LINES = 10 };

typedef struct {
    void (*say)(void *listener, repair_part part, const char *text);
    void *listener;
    const char *source;
    size_t widest;
} audience;

static void tell(audience to, repair_part part, char *text) {
    to.say(to.listener, part, text);
    free(text);
}

// A very long line is shown from a little before the change.
static size_t bytes_to_skip(tl_span before, tl_span after, size_t widest) {
    size_t kept = widest * 3 / 8;
    size_t same = 0;
    while (same < MIN(before.length, after.length) && before.data[same] == after.data[same] &&
           before.data[same] != '\n')
        same++;
    return same > widest - kept && MAX(before.length, after.length) > widest
               ? tl_span_clip(before, same - kept).length
               : 0;
}

static void tell_lines(audience to, repair_part part, tl_span rest, size_t skipped) {
    char sign = part == REPAIR_REMOVED ? '-' : '+';
    span_advance(&rest, skipped);
    for (int count = 0; rest.length && count < MOST_LINES; count++) {
        tl_span line = tl_span_line(&rest), shown = tl_span_clip(line, to.widest);
        tell(to, part,
             string_format("%c %s%.*s%s", sign, skipped && !count ? "..." : "", (int)shown.length,
                           shown.data, shown.length < line.length ? "..." : ""));
    }
    if (rest.length)
        tell(to, part, string_format("%c ...", sign));
}

static void tell_change(audience to, const json_object *edit) {
    tl_span before = json_span(edit, KEY_BEFORE), after = json_span(edit, KEY_AFTER);
    size_t skipped = bytes_to_skip(before, after, to.widest);
    tell_lines(to, REPAIR_REMOVED, before, skipped);
    tell_lines(to, REPAIR_ADDED, after, skipped);
}

static void tell_one(audience to, const json_object *edit) {
    tell(to, REPAIR_HEADING,
         string_format(_("%s:%d: one edit makes it pass all %s cases tried:"), to.source,
                       (int)json_number(edit, KEY_LINE), json_grouped(edit, KEY_CASES).digits));
    tell_change(to, edit);
}

static void tell_several(audience to, const char *heading, const json_object *edits) {
    uint64_t cases = UINT64_MAX;
    JSON_EACH (edit, edits)
        cases = MIN(cases, json_count(edit, KEY_CASES));
    tell(to, REPAIR_HEADING, string_format(heading, grouped(cases).digits));
    JSON_EACH (edit, edits) {
        tell(to, REPAIR_SENTENCE,
             string_format("%s:%d:", to.source, (int)json_number(edit, KEY_LINE)));
        tell_change(to, edit);
    }
}

bool repair_is_told(const json_object *result) {
    return json_member(result, KEY_REPAIR) || json_member(result, KEY_REPAIR_ALTERNATIVES) ||
           json_member(result, KEY_REPAIR_PAIR) || json_member(result, KEY_REPAIR_NOTE);
}

void repair_tell(const json_object *result, size_t widest,
                 void (*say)(void *listener, repair_part part, const char *text), void *listener) {
    audience to = {say, listener,
                   json_string(result, json_member(result, KEY_SOURCE) ? KEY_SOURCE : KEY_PROGRAM),
                   widest};
    const json_object *one = json_member(result, KEY_REPAIR),
                      *several = json_member(result, KEY_REPAIR_ALTERNATIVES),
                      *pair = json_member(result, KEY_REPAIR_PAIR);
    if (one || json_length(several) == 1)
        tell_one(to, one ? one : json_item(several, 0));
    else if (json_length(several))
        tell_several(to, _("Any one of these edits makes it pass all %s cases tried:"), several);
    for (tl_span rest = json_span(result, KEY_REPAIR_NOTE); rest.length;)
        tell(to, REPAIR_SENTENCE, span_string(tl_span_line(&rest)));
    if (json_length(pair))
        tell_several(to, _("These two edits together make it pass all %s cases tried:"), pair);
}
