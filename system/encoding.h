// Turns the bytes of a saved file into text.
#ifndef SYSTEM_ENCODING_H
#define SYSTEM_ENCODING_H

#include "tiltlab/text.h"

// Makes the text UTF-8 with no byte-order mark. Returns the encoding it had, for _(), or NULL if
// it is unchanged but for that mark.
const char *text_to_utf8(tl_text *source);

#endif
