// Choosing the language of messages, and reading its gettext catalogue.
#ifndef SYSTEM_LANGUAGE_H
#define SYSTEM_LANGUAGE_H

#include "tiltlab/error.h"

// Turns on the language that TILTLAB_LANG or else the locale asks for. Messages stay in English if
// it fails, which it does only where that is not what the user expects.
bool language_choose(tl_error *error);

// While it is suspended, this thread's messages are in English: for a file that must be the same in
// every language.
void language_suspend(bool suspends);

// Of the language in use: "en" or "ko".
const char *language_code(void);

// Calls `visit` with each English form of every message that the language in use translates.
void language_each_message(void (*visit)(void *own, const char *english, const char *translation),
                           void *own);

#endif
