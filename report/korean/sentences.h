// Puts the sentences of a result that was saved in English into the page's language.
//
// A saved sentence is a message with its places filled, often with other messages. Of the ways to
// read it so, the one is taken that accounts for the most of it. Whatever is no message stays as it
// is: names, numbers, quoted code and outputs, and the words of compilers and runtimes.
#ifndef REPORT_KOREAN_SENTENCES_H
#define REPORT_KOREAN_SENTENCES_H

#include "system/json.h"

// In every result of the array.
void translate_saved_sentences(json_object *results);

#endif
