#include "tiltlab/error.h"

#include "base/characters.h"
#include "base/translation.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void tl_error_set(tl_error *error, tl_error_kind kind, const char *format, ...) {
    if (error->kind != TL_NO_ERROR)
        return;
    error->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, _(format), arguments);
    va_end(arguments);
    if (length < (int)sizeof error->message)
        return;
    const char *mark = _("... (cut short)");
    size_t room = strlen(mark) + 1;
    tl_span whole = {error->message, sizeof error->message - 1};
    memcpy(error->message + tl_span_clip(whole, sizeof error->message - room).length, mark, room);
}
