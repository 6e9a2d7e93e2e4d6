#include "tiltlab/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void tl_error_set(tl_error *error, tl_error_kind kind, const char *format, ...) {
    if (error->kind != TL_NO_ERROR)
        return;
    error->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    static const char mark[] = "... (cut short)";
    if (length >= (int)sizeof error->message)
        memcpy(error->message + sizeof error->message - sizeof mark, mark, sizeof mark);
}
