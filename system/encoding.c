#include "system/encoding.h"

#include "system/strings.h"

#include <iconv.h>
#include <regex.h>
#include <string.h>
#include <strings.h>

static bool is_ascii(tl_span text) {
    unsigned char bits = 0;
    for (size_t i = 0; i < text.length; i++)
        bits |= (unsigned char)text.data[i];
    return bits < 0x80;
}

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
    if (is_ascii(bytes) || memchr(bytes.data, '\0', bytes.length) || convert(text, "UTF-8"))
        return NULL;
    return convert(text, "CP949") ? "CP949" : NULL;
}

// The rule is that of Python's PEP 263, which Ruby shares.
static bool declares_other_than_utf8(const char *source) {
    regex_t rule;
    regmatch_t parts[3];
    if (regcomp(&rule, "^([^\n]*\n)?[ \t\f]*#[^\n]*coding[:=][ \t]*([-_.a-zA-Z0-9]+)",
                REG_EXTENDED) != 0)
        return false;
    bool declares = regexec(&rule, source, 3, parts, 0) == 0 &&
                    strncasecmp(source + parts[2].rm_so, "utf", strlen("utf")) != 0;
    regfree(&rule);
    return declares;
}

const char *script_to_utf8(tl_text *source) {
    if (is_ascii(tl_text_span(source)) || declares_other_than_utf8(source->data))
        return NULL;
    return text_to_utf8(source);
}
