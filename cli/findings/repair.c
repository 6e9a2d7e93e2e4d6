#include "cli/findings/repair.h"

#include "base/translation.h"
#include "report/repair_words.h"

static void put_edit(json_object *parent, const char *key, const shown_edit *edit) {
    json_object *entry = json_put_object(parent, key);
    json_put_int(entry, KEY_LINE, edit->line);
    json_put_span(entry, KEY_BEFORE, tl_text_span(&edit->before));
    json_put_span(entry, KEY_AFTER, tl_text_span(&edit->after));
    json_put_count(entry, KEY_CASES, edit->cases);
}

void put_repair(json_object *result, const repair_result *repair) {
    if (repair->outcome == REPAIR_ONE_EDIT)
        put_edit(result, KEY_REPAIR, repair->edits);
    else
        json_put(result, KEY_REPAIR, NULL);
    if (repair->outcome == REPAIR_ALTERNATIVES || repair->outcome == REPAIR_PAIR) {
        json_object *edits = json_put_array(
            result, repair->outcome == REPAIR_PAIR ? KEY_REPAIR_PAIR : KEY_REPAIR_ALTERNATIVES);
        for (size_t i = 0; i < repair->count; i++)
            put_edit(edits, NULL, &repair->edits[i]);
    }
    if (repair->note.length)
        json_put_string(result, KEY_REPAIR_NOTE, repair->note.data);
}

static void print_part(void *out, repair_part part, const char *text) {
    static const ink inks[] = {
        [REPAIR_HEADING] = BOLD, [REPAIR_REMOVED] = BAD, [REPAIR_ADDED] = GOOD};
    if (part == REPAIR_SENTENCE) {
        print_line(out, "", text);
        return;
    }
    fputs(colour_on(out, inks[part]), out);
    print_line(out, "", text);
    fputs(colour_on(out, PLAIN), out);
}

void print_repair(FILE *out, const json_object *result) {
    if (repair_is_told(result))
        fputs("\n", out);
    repair_tell(result, WIDE_CODE, print_part, out);
}

void print_repair_lines(FILE *out, const json_object *result) {
    const json_object *one = json_member(result, KEY_REPAIR),
                      *pair = json_member(result, KEY_REPAIR_PAIR),
                      *several = json_member(result, KEY_REPAIR_ALTERNATIVES);
    g_auto(tl_text) lines = {0};
    JSON_EACH (edit, pair ? pair : several)
        tl_text_format(&lines, "%s%s", lines.length ? ", " : "",
                       json_text(json_member(edit, KEY_LINE)));
    if (one)
        fprintf(out, _("\nLook at line %d: one small edit there makes it pass the cases tried.\n"),
                (int)json_number(one, KEY_LINE));
    else if (pair)
        fprintf(
            out,
            _("\nLook at lines %s: a small edit on each of them makes it pass the cases tried.\n"),
            lines.data);
    else if (json_length(several) > 1)
        fprintf(out,
                _("\nLook at lines %s: a small edit on any one of them makes it pass the cases "
                  "tried.\n"),
                lines.data);
}
