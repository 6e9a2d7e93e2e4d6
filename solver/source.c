#include "solver/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static ssize_t read_raw(text_source *source, void *room, size_t size) {
    if (source->descriptor >= 0) {
        ssize_t count = read(source->descriptor, room, size);
        while (count < 0 && errno == EINTR)
            count = read(source->descriptor, room, size);
        return count;
    }
    size_t count = size < source->memory.length ? size : source->memory.length;
    if (count) {
        memcpy(room, source->memory.data, count);
        source->memory = (tl_span){source->memory.data + count, source->memory.length - count};
    }
    return (ssize_t)count;
}

// Holds two bytes, unless the source ends first.
static bool hold_pair(text_source *source) {
    while (source->held_count < 2) {
        ssize_t count = read_raw(source, source->held + source->held_count, 2 - source->held_count);
        if (count <= 0)
            return count == 0;
        source->held_count += (size_t)count;
    }
    return true;
}

static bool may_start_a_case(unsigned char byte) {
    return (byte >= '0' && byte <= '9') || byte == ' ' || (byte >= '\t' && byte <= '\r');
}

// UTF-16 shows by its byte-order mark, or by the zero half of the first character.
static void detect_encoding(text_source *source) {
    unsigned char first = source->held[0], second = source->held[1];
    source->encoding = ENCODING_BYTES;
    if (source->held_count < 2)
        return;
    if ((first == 0xFF && second == 0xFE) || (may_start_a_case(first) && second == 0))
        source->encoding = ENCODING_UTF16_LITTLE;
    else if ((first == 0xFE && second == 0xFF) || (first == 0 && may_start_a_case(second)))
        source->encoding = ENCODING_UTF16_BIG;
}

static size_t put_utf8(unsigned unit, char *out) {
    if (unit < 0x80) {
        out[0] = (char)unit;
        return 1;
    }
    if (unit < 0x800) {
        out[0] = (char)(0xC0 | unit >> 6);
        out[1] = (char)(0x80 | (unit & 0x3F));
        return 2;
    }
    if (unit >= 0xD800 && unit <= 0xDFFF)
        unit = 0xFFFD; // No legal input has a surrogate pair, so a stand-in serves the error.
    out[0] = (char)(0xE0 | unit >> 12);
    out[1] = (char)(0x80 | (unit >> 6 & 0x3F));
    out[2] = (char)(0x80 | (unit & 0x3F));
    return 3;
}

static ssize_t read_utf16(text_source *source, char *room, size_t size) {
    unsigned char raw[8192];
    size_t count = source->held_count;
    size_t wanted = size / 3 * 2 < sizeof raw ? size / 3 * 2 : sizeof raw;
    memcpy(raw, source->held, count);
    while (count < 2) {
        ssize_t more = read_raw(source, raw + count, wanted - count);
        if (more < 0 || (more == 0 && count == 0))
            return more;
        if (more == 0)
            raw[0] = raw[1] = 0xDC; // Half a unit at the end is shown as a broken character.
        count += more ? (size_t)more : 1;
    }
    source->held_count = count % 2;
    source->held[0] = raw[count - 1];
    size_t high = source->encoding == ENCODING_UTF16_LITTLE, length = 0;
    for (size_t i = 0; i + 1 < count; i += 2)
        length += put_utf8((unsigned)raw[i + high] << 8 | raw[i + 1 - high], room + length);
    return (ssize_t)length;
}

ssize_t tl_source_read(text_source *source, char *room, size_t size) {
    if (source->encoding == ENCODING_UNKNOWN) {
        if (!hold_pair(source))
            return -1;
        detect_encoding(source);
        if (source->encoding == ENCODING_BYTES) {
            memcpy(room, source->held, source->held_count);
            return (ssize_t)source->held_count;
        }
    }
    if (source->encoding == ENCODING_BYTES)
        return read_raw(source, room, size);
    return read_utf16(source, room, size);
}
