#include "problem/tests/name_words.h"

#include "base/memory.h"
#include "system/files.h"

#include <string.h>

typedef enum { BETWEEN_WORDS, DIGIT, LETTER, BEYOND_ASCII } byte_class;

static byte_class class_of(char byte) {
    if ((unsigned char)byte >= 0x80)
        return BEYOND_ASCII;
    return g_ascii_isdigit(byte) ? DIGIT : g_ascii_isalpha(byte) ? LETTER : BETWEEN_WORDS;
}

char *name_composed(const char *name) {
    bool may_differ = !g_str_is_ascii(name) && g_utf8_validate(name, -1, NULL);
    return may_differ ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC) : tl_duplicate(name);
}

string_list name_words(const char *path) {
    g_autofree char *name = name_composed(path);
    char *ending = strrchr(path_last_part(name), '.');
    if (ending)
        *ending = '\0';
    string_list words = {0};
    for (const char *start = name, *end; *start; start = end) {
        end = start + 1;
        while (*end && class_of(*end) == class_of(*start) &&
               !(g_ascii_islower(end[-1]) && g_ascii_isupper(*end)))
            end++;
        if (class_of(*start) != BETWEEN_WORDS)
            list_adopt(&words, g_ascii_strdown(start, end - start));
    }
    return words;
}

bool word_is_number(const char *word) {
    return *word && word[strspn(word, "0123456789")] == '\0';
}
