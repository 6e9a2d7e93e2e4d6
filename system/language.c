// The C library's gettext would do this only where the locale is installed, and after a setlocale
// that also changes how numbers are read and written.
#include "system/language.h"

#include "base/translation.h"
#include "system/files.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// A .mo file starts with these words. Each table has a length and an offset for every message, in
// the order of the originals.
enum { MAGIC, REVISION, COUNT, ORIGINALS, TRANSLATIONS, HEADER_WORDS };
static const uint32_t MO_MAGIC = 0x950412DE;
static const char AFTER_CONTEXT = '\004';

static tl_text catalogue;
static _Thread_local bool is_suspended;

static size_t word_at(size_t offset, size_t index) {
    uint32_t word = 0;
    memcpy(&word, catalogue.data + offset + index * sizeof word, sizeof word);
    return word;
}

static const char *string_at(int table, size_t index) {
    return catalogue.data + word_at(word_at(0, (size_t)table), 2 * index + 1);
}

static bool table_is_whole(int table) {
    size_t start = word_at(0, (size_t)table), count = word_at(0, COUNT);
    if (start + count * 2 * sizeof(uint32_t) > catalogue.length)
        return false;
    for (size_t i = 0; i < count; i++)
        if (word_at(start, 2 * i) + word_at(start, 2 * i + 1) >= catalogue.length)
            return false;
    return true;
}

static bool catalogue_is_whole(void) {
    return catalogue.length >= HEADER_WORDS * sizeof(uint32_t) && word_at(0, MAGIC) == MO_MAGIC &&
           table_is_whole(ORIGINALS) && table_is_whole(TRANSLATIONS);
}

static int compare_key(const char *context, const char *message, const char *key) {
    if (!context)
        return strcmp(message, key);
    size_t length = strlen(context);
    int order = strncmp(context, key, length);
    if (order == 0)
        order = AFTER_CONTEXT - (unsigned char)key[length];
    return order ? order : strcmp(message, key + length + 1);
}

// Of a message with a count it gives the first form, which in Korean is the only one.
static const char *look_up(const char *context, const char *message) {
    if (is_suspended)
        return NULL;
    for (size_t low = 0, high = word_at(0, COUNT); low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = compare_key(context, message, string_at(ORIGINALS, middle));
        if (order == 0)
            return string_at(TRANSLATIONS, middle);
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

static const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// A locale reads language_TERRITORY.encoding@modifier, and LANGUAGE has several between colons.
static bool names_language(const char *locale, const char *code) {
    return strcspn(locale, "_-.@:") == strlen(code) && strncasecmp(locale, code, strlen(code)) == 0;
}

static bool locale_asks_for_korean(void) {
    const char *locale = setting("LC_ALL");
    locale = locale ? locale : setting("LC_MESSAGES");
    locale = locale ? locale : setting("LANG");
    if (!locale || names_language(locale, "C") || names_language(locale, "POSIX"))
        return false;
    const char *encoding = strchr(locale, '.');
    if (encoding && strncasecmp(encoding, ".utf", strlen(".utf")) != 0)
        return false;
    for (const char *wish = setting("LANGUAGE"); wish; wish = strchr(wish, ':')) {
        wish += *wish == ':';
        if (names_language(wish, "ko") || names_language(wish, "en"))
            return names_language(wish, "ko");
    }
    return names_language(locale, "ko");
}

bool language_choose(tl_error *error) {
    const char *named = setting("TILTLAB_LANG");
    if (named ? names_language(named, "en") : !locale_asks_for_korean())
        return true;
    if (named && !names_language(named, "ko"))
        return TL_FAIL(error, TL_BAD_INPUT, "TILTLAB_LANG takes ko or en, not '%s'", named);
    g_autofree char *path = shared_data_path("../locale/ko/LC_MESSAGES/tiltlab.mo");
    bool usable = file_read(path, &catalogue, error) &&
                  (catalogue_is_whole() || TL_FAIL(error, TL_FAILURE, "%s is damaged", path));
    if (usable)
        tl_translate_with(look_up);
    else
        tl_text_free(&catalogue);
    return usable;
}

void language_suspend(bool suspends) {
    is_suspended = suspends;
}

const char *language_code(void) {
    return catalogue.length ? "ko" : "en";
}

void language_each_message(void (*visit)(void *own, const char *english, const char *translation),
                           void *own) {
    for (size_t i = 0; catalogue.length && i < word_at(0, COUNT); i++) {
        const char *key = string_at(ORIGINALS, i),
                   *end = key + word_at(word_at(0, ORIGINALS), 2 * i),
                   *context_end = strchr(key, AFTER_CONTEXT);
        for (const char *form = context_end ? context_end + 1 : key; form < end;
             form += strlen(form) + 1)
            visit(own, form, string_at(TRANSLATIONS, i));
    }
}
