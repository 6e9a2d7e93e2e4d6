#include "report/box.h"

#include "base/characters.h"

#include <string.h>

enum { LONG_TEXT = 1 << 13 };

// A browser would turn a bare carriage return into a line feed. Returns whether the page holds the
// very bytes, which it cannot for other control characters and broken UTF-8.
static bool add_bytes(tl_text *html, tl_span text) {
    bool is_exact = true;
    while (text.length) {
        uint32_t code = 0;
        size_t length = tl_character_decode(text, &code), before = html->length;
        length += length == 0;
        if (*text.data && strchr("&<>\"'\r", *text.data)) {
            tl_text_format(html, "&#%d;", *text.data);
        } else {
            tl_text_escape(html, (tl_span){text.data, length}, SIZE_MAX);
            is_exact &= html->length - before == length;
        }
        span_advance(&text, length);
    }
    return is_exact;
}

static void open_box(page *out, const char *title) {
    page_markup(out, "<div class=\"box\"><header>");
    page_element(out, "h4", title);
}

// A class that fails on one large case would otherwise have it once for each student. The line
// feed after <pre> is dropped by the browser, in place of one that the text starts with.
static void add_text(page *out, const tl_text *escaped) {
    page_markup(out, "</header><pre tabindex=\"0\"");
    if (escaped->length > LONG_TEXT) {
        size_t place = 0;
        while (place < out->long_texts.count &&
               strcmp(out->long_texts.items[place], escaped->data) != 0)
            place++;
        if (place < out->long_texts.count) {
            tl_text_format(&out->html, " data-same=\"text%zu\"><a href=\"#text%zu\">", place,
                           place);
            page_text(out, _("The same as in another case on this page."));
            page_markup(out, "</a></pre>");
            return;
        }
        list_add(&out->long_texts, escaped->data);
        tl_text_format(&out->html, " id=\"text%zu\"", place);
    }
    tl_text_format(&out->html, ">\n%s</pre>", tl_text_string(escaped));
}

void page_box_too_large(page *out, const char *title, size_t bytes, const char *saved) {
    open_box(out, title);
    page_markup(out, "</header>");
    page_say(out, "p",
             _("It has %s bytes. This page holds texts of up to %d MB, so none of it is shown."),
             grouped(bytes).digits, LARGEST_BOX >> 20);
    if (*saved)
        page_say(out, "p", _("All of it is in the file %s"), saved);
    page_markup(out, "</div>\n");
}

void page_box(page *out, const char *title, tl_span text, const char *saved) {
    if (text.length > LARGEST_BOX) {
        page_box_too_large(out, title, text.length, saved);
        return;
    }
    open_box(out, title);
    if (text.length == 0) {
        page_markup(out, "</header>");
        page_element(out, "p", _("It is empty."));
        page_markup(out, "</div>\n");
        return;
    }
    enum { FEW_LINES = 12, FEW_BYTES = 400 };
    g_auto(tl_text) escaped = {0};
    bool is_exact = add_bytes(&escaped, text);
    size_t lines = line_count(text);
    if (lines > FEW_LINES || text.length > FEW_BYTES)
        page_say(out, "small", P_("%s line, %s bytes", "%s lines, %s bytes", lines),
                 grouped(lines).digits, grouped(text.length).digits);
    if (is_exact)
        page_element(out, "button class=\"copy\"", _("Copy"));
    add_text(out, &escaped);
    if (!is_exact)
        page_element(out, "p",
                     _("It has bytes that a page cannot hold, which are shown as \\xNN."));
    if (!is_exact && *saved)
        page_say(out, "p", _("All of it is in the file %s"), saved);
    page_markup(out, "</div>\n");
}

void page_command(page *out, const char *title, tl_span text) {
    page_markup(out, "<div class=\"wrapped\">");
    page_box(out, title, text, "");
    page_markup(out, "</div>");
}

void page_excerpt(page *out, const char *title, tl_span text) {
    if (word_count(text) == 0)
        return;
    if (text.length > LARGEST_BOX) {
        page_box_too_large(out, title, text.length, "");
        return;
    }
    g_auto(tl_text) escaped = {0};
    add_bytes(&escaped, text);
    open_box(out, title);
    add_text(out, &escaped);
    page_markup(out, "</div>\n");
}
