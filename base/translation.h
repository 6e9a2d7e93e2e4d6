// Marking messages for translation; po/README.md has the rules.
#ifndef BASE_TRANSLATION_H
#define BASE_TRANSLATION_H

#include <stddef.h>

// Returns the translation of a message, or NULL. `context` may be NULL.
typedef const char *tl_translator(const char *context, const char *message);

// To be called before any thread starts. Without it, all messages are in English.
void tl_translate_with(tl_translator *translator);

// What these return lasts as long as its arguments do.
__attribute__((format_arg(2))) const char *tl_translate(const char *context, const char *message);
__attribute__((format_arg(1), format_arg(2))) const char *
tl_translate_count(const char *one, const char *several, long long count);

// The cause that an errno value stands for, in place of strerror.
const char *tl_cause(int number);

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's usual name.
#define _(message) tl_translate(NULL, message)
#define N_(message) message // Only marks it; whoever shows it calls _().
#define C_(context, message) tl_translate(context, message)
#define P_(one, several, count) tl_translate_count(one, several, (long long)(count))

#endif
