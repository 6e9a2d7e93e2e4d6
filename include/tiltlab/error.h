// Errors as values.
#ifndef TILTLAB_ERROR_H
#define TILTLAB_ERROR_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TL_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))

typedef enum {
    TL_NO_ERROR,
    TL_BAD_INPUT, // The caller's request or data is at fault.
    TL_FAILURE,   // The surroundings are: a full disk, a missing compiler.
} tl_error_kind;

typedef struct {
    tl_error_kind kind;
    char message[2048];
} tl_error;

// Records an error, unless one is there already: the first cause is the one worth reading.
void tl_error_set(tl_error *error, tl_error_kind kind, const char *format, ...) TL_PRINTF(3, 4);

// The same as an expression that is false, for `return TL_FAIL(error, kind, format, ...)`.
#define TL_FAIL(...) (tl_error_set(__VA_ARGS__), false)

#ifdef __cplusplus
}
#endif

#endif
