#include "system/hangul.h"

#include "system/strings.h"

// With whole syllables and no spaces.
static tl_text as_read(const char *name) {
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFC);
    tl_text text = {0};
    tl_text_add(&text, composed);
    text_replace(&text, " ", "");
    return text;
}

bool hangul_occurs_in(const char *text) {
    g_auto(tl_text) read = as_read(text);
    for (const char *next = tl_text_string(&read); *next; next = g_utf8_next_char(next))
        if (g_unichar_get_script(g_utf8_get_char(next)) == G_UNICODE_SCRIPT_HANGUL)
            return true;
    return false;
}

bool hangul_reads_the_same(const char *first, const char *second) {
    g_auto(tl_text) one = as_read(first), other = as_read(second);
    return tl_span_equal(tl_text_span(&one), tl_text_span(&other));
}
