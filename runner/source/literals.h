// The numbers, characters and short strings that a source mentions, in any language.
#ifndef RUNNER_SOURCE_LITERALS_H
#define RUNNER_SOURCE_LITERALS_H

#include "system/strings.h"

// Adds each once, without its quotes. None is empty or has a blank in it.
void source_literals(tl_span source, string_list *literals);

#endif
