#include "system/encoding.h"

#include "system/strings.h"

#include <iconv.h>
#include <string.h>

// Changes nothing unless all of the text is valid in the encoding.
static bool convert(tl_text *text, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    g_auto(tl_text) result = {0};
    size_t unread = text->length, room = 2 * unread;
    char *from = text->data, *to = tl_text_extend(&result, room);
    bool converted = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (converted)
        text_set(text, (tl_span){result.data, result.length - room});
    return converted;
}

const char *text_to_utf8(tl_text *text) {
    tl_span bytes = tl_text_span(text);
    if (span_starts_with(bytes, "\xEF\xBB\xBF")) {
        memmove(text->data, text->data + 3, text->length - 3);
        tl_text_truncate(text, text->length - 3);
        return NULL;
    }
    if (span_starts_with(bytes, "\xFF\xFE") || span_starts_with(bytes, "\xFE\xFF"))
        return convert(text, "UTF-16") ? "UTF-16" : NULL;
    if (memchr(bytes.data, '\0', bytes.length) ||
        g_utf8_validate_len(bytes.data, bytes.length, NULL))
        return NULL;
    return convert(text, "CP949") ? "CP949" : NULL;
}

// The rule is that of Python's PEP 263, which Ruby shares.
const char *script_to_utf8(tl_text *source) {
    static const char other_than_utf8[] =
        "^([^\n]*\n)?[ \t\f]*#[^\n]*coding[:=][ \t]*(?!(?i)utf)[-_.a-zA-Z0-9]";
    const char *bytes = tl_text_string(source);
    if (g_str_is_ascii(bytes) || g_regex_match_simple(other_than_utf8, bytes, G_REGEX_RAW, 0))
        return NULL;
    return text_to_utf8(source);
}
