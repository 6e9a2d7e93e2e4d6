#include "base/memory.h"

#include "base/translation.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *granted(void *memory) {
    if (!memory) {
        fputs(_("tiltlab: out of memory\n"), stderr);
        _Exit(3);
    }
    return memory;
}

void *tl_allocate(size_t count, size_t size) {
    return granted(calloc(count ? count : 1, size ? size : 1));
}

void *tl_reallocate(void *memory, size_t count, size_t size) {
    if (size && count >= SIZE_MAX / size)
        return granted(NULL);
    size_t bytes = count * size;
    return granted(realloc(memory, bytes ? bytes : 1));
}

char *tl_duplicate(const char *string) {
    size_t size = strlen(string) + 1;
    return memcpy(tl_allocate(size, 1), string, size);
}
