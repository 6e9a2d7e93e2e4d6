#include "report/page.h"

#include "base/characters.h"
#include "runner/process/verdict.h"

#include <string.h>

enum { LONGEST_TEXT = 20000 };

void page_markup(page *out, const char *markup) {
    tl_text_add(&out->html, markup);
}

void page_text(page *out, const char *text) {
    g_auto(tl_text) safe = {0};
    tl_text_escape(&safe, string_span(text), LONGEST_TEXT);
    for (size_t i = 0; i < safe.length; i++) {
        if (strchr("&<>\"'", safe.data[i]))
            tl_text_format(&out->html, "&#%d;", safe.data[i]);
        else
            tl_text_append(&out->html, safe.data + i, 1);
    }
}

void page_element(page *out, const char *tag, const char *text) {
    tl_text_format(&out->html, "<%s>", tag);
    page_text(out, text);
    tl_text_format(&out->html, "</%.*s>\n", (int)strcspn(tag, " "), tag);
}

void page_say(page *out, const char *tag, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = string_format_list(format, arguments);
    va_end(arguments);
    page_element(out, tag, text);
}

// A line break stays after a sentence, and around indented lines.
void page_prose(page *out, const char *text) {
    g_auto(tl_text) joined = {0};
    for (tl_span rest = string_span(text); rest.length;) {
        tl_span line = tl_span_line(&rest);
        tl_text_append(&joined, line.data, line.length);
        if (rest.length == 0 || line.length == 0)
            continue;
        bool breaks =
            strchr(".:", line.data[line.length - 1]) || *line.data == ' ' || *rest.data == ' ';
        tl_text_add(&joined, breaks ? "\n" : " ");
    }
    if (joined.length)
        page_element(out, "p class=\"words\"", joined.data);
}

void page_elements(page *out, const char *tag, const json_object *strings) {
    JSON_EACH (entry, strings)
        if (entry)
            page_element(out, tag, json_text(entry));
}

void page_table(page *out, const char *const *headings) {
    page_markup(out, "<table class=\"cards\"><thead><tr>");
    for (; *headings; headings++)
        page_element(out, "th", *headings);
    page_markup(out, "<tbody>\n");
}

void page_table_end(page *out) {
    page_markup(out, "</table>\n");
}

void page_fact(page *out, const char *label, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = string_format_list(format, arguments);
    va_end(arguments);
    page_markup(out, "<div>");
    page_element(out, "dt", label);
    page_element(out, "dd", text);
    page_markup(out, "</div>");
}

void page_fact_of(page *out, const char *label, const json_object *object, const char *key) {
    if (json_member(object, key))
        page_fact(out, label, "%s", json_object_get_string(json_member(object, key)));
}

void page_count_of(page *out, const char *label, const json_object *object, const char *key) {
    if (json_member(object, key))
        page_fact(out, label, "%s", json_grouped(object, key).digits);
}

void page_hint(page *out, const char *title, const char *text) {
    if (!text || !*text)
        return;
    page_markup(out, "<div class=\"hint\">");
    page_element(out, "h3", title);
    page_prose(out, text);
    page_markup(out, "</div>\n");
}

void page_badge(page *out, standing rank, const char *words) {
    static const char *const tags[STANDING_COUNT] = {
        "b class=\"badge-failed\"", "b class=\"badge-passed\"", "b class=\"badge-neutral\""};
    page_element(out, tags[rank], verdict_in_words(words));
}

standing standing_of(const json_object *entry) {
    if (is_unchecked(entry))
        return STANDING_NEUTRAL;
    return strcmp(verdict_in(entry), verdict_name(PASSED)) == 0 ? STANDING_PASSED : STANDING_FAILED;
}
