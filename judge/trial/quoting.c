#include "judge/trial/quoting.h"

#include "base/characters.h"
#include "system/files.h"

enum { LONGEST_NAME = 240, LONGEST_LINE = 160, LONGEST_MESSAGE = 300 };

void text_add_squeezed(tl_text *out, tl_span text, size_t limit) {
    g_auto(tl_text) squeezed = {0};
    for (tl_span word; squeezed.length <= limit && (word = tl_span_word(&text)).length;) {
        tl_text_add(&squeezed, squeezed.length ? " " : "");
        tl_text_append(&squeezed, word.data, word.length);
    }
    tl_span shown = tl_span_clip(tl_text_span(&squeezed), limit);
    tl_text_escape(out, shown, SIZE_MAX);
    tl_text_add(out, shown.length < squeezed.length ? "..." : "");
}

place_text source_place(const program *tested, int line) {
    g_auto(tl_text) name = {0};
    tl_text_escape(&name, string_span(program_source_shown(tested)), LONGEST_NAME);
    place_text place;
    g_snprintf(place.text, sizeof place.text, "%s:%d", tl_text_string(&name), line);
    return place;
}

void text_add_source_line(tl_text *out, const program *tested, int line) {
    tl_span rest = tl_text_span(&tested->source);
    for (int passed = 1; passed < line && rest.length; passed++)
        tl_span_line(&rest);
    tl_text_format(out, "\n%6d | ", line);
    text_add_squeezed(out, tl_span_line(&rest), LONGEST_LINE);
}

void text_add_cause(tl_text *out, const program *tested, trace found) {
    g_auto(tl_text) restored = {0};
    text_set(&restored, found.cause);
    program_restore_names(tested, &restored);
    text_add_squeezed(out, tl_text_span(&restored), LONGEST_MESSAGE);
    text_add_source_line(out, tested, found.line);
}
