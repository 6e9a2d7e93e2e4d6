#include "system/encoding.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "system/strings.h"

#include <iconv.h>
#include <string.h>

static bool is_utf8(tl_span rest) {
    uint32_t code = 0;
    for (size_t length; (length = tl_character_decode(rest, &code));)
        span_advance(&rest, length);
    return rest.length == 0;
}

// Python reads such a line itself, and would be misled by it after a conversion.
static bool declares_encoding(tl_span rest) {
    for (int i = 0; i < 2; i++) {
        tl_span line = tl_span_line(&rest);
        if (span_starts_with(line, "#") && memmem(line.data, line.length, "coding", 6) &&
            !memmem(line.data, line.length, "8", 1))
            return true;
    }
    return false;
}

static bool convert(tl_text *source, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    tl_text result = {0};
    size_t unread = source->length, room = 3 * unread;
    char *from = source->data, *to = tl_text_extend(&result, room);
    bool converted = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
    iconv_close(converter);
    if (converted) {
        tl_text_truncate(source, 0);
        tl_text_append(source, result.data, result.length - room);
    }
    tl_text_free(&result);
    return converted;
}

const char *text_to_utf8(tl_text *source) {
    tl_span text = tl_text_span(source);
    if (span_starts_with(text, "\xEF\xBB\xBF")) {
        memmove(source->data, source->data + 3, source->length - 3);
        tl_text_truncate(source, source->length - 3);
        return NULL;
    }
    if ((span_starts_with(text, "\xFF\xFE") || span_starts_with(text, "\xFE\xFF")) &&
        convert(source, "UTF-16"))
        return "UTF-16";
    if (is_utf8(text) || declares_encoding(text))
        return NULL;
    if (convert(source, "CP949"))
        return "CP949";
    return convert(source, "ISO-8859-1") ? N_("an unknown encoding") : NULL;
}
