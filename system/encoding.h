// Turns the bytes of a saved file into text.
#ifndef SYSTEM_ENCODING_H
#define SYSTEM_ENCODING_H

#include "tiltlab/text.h"

// Makes UTF-8, UTF-16 with its byte-order mark, or CP949 into UTF-8 with no mark. Any other bytes
// stay as they are. Returns the name of the encoding if the text was converted, or else NULL.
const char *text_to_utf8(tl_text *text);

// The same for Python or Ruby, which read a source that declares another encoding themselves.
const char *script_to_utf8(tl_text *source);

#endif
