#include "base/characters.h"

#include "base/translation.h"

size_t tl_character_decode(tl_span bytes, uint32_t *code) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes.length == 0)
        return 0;
    const unsigned char *data = (const unsigned char *)bytes.data;
    *code = data[0];
    if (data[0] < 0x80)
        return 1;
    size_t length = 2U + (data[0] >= 0xE0) + (data[0] >= 0xF0);
    if (data[0] < 0xC0 || data[0] > 0xF4 || length > bytes.length)
        return 0;
    uint32_t value = data[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((data[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (data[i] & 0x3FU);
    }
    if (value < least_code[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code = value;
    return length;
}

tl_span tl_span_clip(tl_span bytes, size_t limit) {
    if (bytes.length <= limit)
        return bytes;
    while (limit && (bytes.data[limit] & 0xC0) == 0x80)
        limit--;
    return (tl_span){bytes.data, limit};
}

static size_t width_of(uint32_t code) {
    // Decomposed Hangul, as a Mac names files, puts vowels and finals into their initial's place.
    if ((code >= 0x1160 && code <= 0x11FF) || (code >= 0x300 && code <= 0x36F))
        return 0;
    bool is_wide = (code >= 0x1100 && code <= 0x115F) || (code >= 0x2E80 && code <= 0xD7A3) ||
                   (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFF01 && code <= 0xFF60) ||
                   (code >= 0x1F300 && code <= 0x1FAFF);
    return 1U + is_wide;
}

size_t tl_span_width(tl_span bytes) {
    size_t width = 0;
    while (bytes.length) {
        uint32_t code = 0;
        size_t length = tl_character_decode(bytes, &code);
        width += length ? width_of(code) : 1;
        length += length == 0;
        bytes = (tl_span){bytes.data + length, bytes.length - length};
    }
    return width;
}

static bool is_control(uint32_t code) {
    bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

static const char *common_name(uint32_t code) {
    switch (code) {
    case ' ':
        return _("a space");
    case '\t':
        return _("a tab");
    case '\n':
        return _("the end of the line");
    case '\r':
        return _("a carriage return");
    case 0xA0:
        return _("a no-break space");
    case 0xFEFF:
        return _("a byte-order mark");
    default:
        return NULL;
    }
}

void tl_character_describe(tl_span bytes, tl_text *out) {
    uint32_t code = 0;
    size_t length = tl_character_decode(bytes, &code);
    if (bytes.length == 0)
        tl_text_add(out, _("the end of the input"));
    else if (length && common_name(code))
        tl_text_add(out, common_name(code));
    else if (length == 0 || is_control(code))
        tl_text_format(out, _("the byte 0x%02X (binary data, not text)"),
                       (unsigned char)*bytes.data);
    else if (code >= '0' && code <= '9')
        tl_text_format(out, _("the digit %c"), (char)code);
    else if (length == 1)
        tl_text_format(out, "'%c'", (char)code);
    else
        tl_text_format(out, "'%.*s' (U+%04X)", (int)length, bytes.data, (unsigned)code);
}

void tl_text_escape(tl_text *out, tl_span bytes, size_t limit) {
    size_t done = 0;
    while (done < bytes.length && done < limit) {
        uint32_t code = 0;
        size_t length =
            tl_character_decode((tl_span){bytes.data + done, bytes.length - done}, &code);
        if (length && (code == '\n' || code == '\t' || !is_control(code))) {
            tl_text_append(out, bytes.data + done, length);
            done += length;
        } else {
            tl_text_format(out, "\\x%02x", (unsigned char)bytes.data[done++]);
        }
    }
    if (done < bytes.length)
        tl_text_format(out, _("... (%zu more bytes)"), bytes.length - done);
}
