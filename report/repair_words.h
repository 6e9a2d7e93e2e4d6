// What is said of a result's repair, on the terminal and on the page alike.
#ifndef REPORT_REPAIR_WORDS_H
#define REPORT_REPAIR_WORDS_H

#include "system/json.h"

typedef enum { REPAIR_HEADING, REPAIR_REMOVED, REPAIR_ADDED, REPAIR_SENTENCE } repair_part;

bool repair_is_told(const json_object *result);

enum { WIDE_CODE = 160 };

// Calls `say` for each line in turn, with up to `widest` bytes of code. The texts are not escaped.
void repair_tell(const json_object *result, size_t widest,
                 void (*say)(void *listener, repair_part part, const char *text), void *listener);

#endif
