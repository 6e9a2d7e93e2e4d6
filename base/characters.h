// Decoding, naming and escaping characters that came from outside.
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include "tiltlab/text.h"

#include <stdint.h>

// Returns the length of the UTF-8 character that starts `bytes`, or 0 if none does.
size_t tl_character_decode(tl_span bytes, uint32_t *code);

// The longest start of `bytes` that has at most `limit` of them and splits no character.
tl_span tl_span_clip(tl_span bytes, size_t limit);

// The columns that it takes on a terminal, where Hangul and the other East Asian scripts take two.
size_t tl_span_width(tl_span bytes);

// Appends a name for the character that starts `bytes`, such as "the digit 0" or "a tab".
void tl_character_describe(tl_span bytes, tl_text *out);

// Appends `bytes` as valid UTF-8 that is safe on a terminal: control characters other than the
// line feed and the tab, and broken bytes, become escapes. What lies beyond `limit` bytes is left
// out.
void tl_text_escape(tl_text *out, tl_span bytes, size_t limit);

#endif
