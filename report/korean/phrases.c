#include "report/korean/phrases.h"

#include "system/language.h"

#include <string.h>

// What printf takes for one argument.
typedef struct {
    size_t length;
    int position;       // From 1, or 0 for the next.
    bool has_precision; // Which takes an argument before it, as in "%.*s".
    char kind;
} directive;

static directive directive_at(const char *percent) {
    size_t digits = strspn(percent + 1, "0123456789"),
           length = 1 + strspn(percent + 1, "0123456789$-+#.*hlzjt");
    return (directive){length + (percent[length] != '\0'),
                       percent[1 + digits] == '$' ? (int)strtol(percent + 1, NULL, 10) : 0,
                       memchr(percent, '*', length) != NULL, percent[length]};
}

static int count_words(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += g_ascii_isalpha(text[0]) && !g_ascii_isalpha(text[1]);
    return count;
}

static void phrase_free(void *item) {
    list_free(&((phrase *)item)->words);
    free(((phrase *)item)->translation);
}

// The few with a precision quote a source or a log, and are left out.
static void add_phrase(void *phrases, const char *english, const char *translation) {
    g_autofree char *format = g_strstrip(g_strdup(english));
    phrase added = {.translation = g_strstrip(g_strdup(translation))};
    g_auto(tl_text) words = {0};
    bool is_usable = true;
    for (const char *next = format; is_usable;) {
        directive found = *next == '%' ? directive_at(next) : (directive){1};
        if (*next && (!found.kind || found.kind == '%')) {
            tl_text_append(&words, next, 1);
            next += found.length;
            continue;
        }
        added.word_count += count_words(tl_text_string(&words));
        list_add(&added.words, tl_text_string(&words));
        tl_text_truncate(&words, 0);
        if (!*next)
            break;
        is_usable = !found.has_precision && added.words.count <= MOST_PLACES;
        if (is_usable)
            added.is_number[added.words.count - 1] = !strchr("sc", found.kind);
        next += found.length;
    }
    if (is_usable && *format)
        g_array_append_val((GArray *)phrases, added);
    else
        phrase_free(&added);
}

GArray *phrases_of_catalogue(void) {
    GArray *phrases = g_array_new(false, false, sizeof(phrase));
    g_array_set_clear_func(phrases, phrase_free);
    language_each_message(add_phrase, phrases);
    return phrases;
}

void phrase_write(const phrase *self, const char *const *fillings, tl_text *out) {
    int taken = 0;
    for (const char *next = self->translation; *next;) {
        directive found = *next == '%' ? directive_at(next) : (directive){1};
        int place = found.position ? found.position : taken + 1;
        if (!found.kind || found.kind == '%') {
            tl_text_append(out, next, 1);
        } else if ((size_t)place < self->words.count) {
            tl_text_add(out, fillings[place - 1]);
            taken++;
        }
        next += found.length;
    }
}
