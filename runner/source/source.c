#include "runner/source/source.h"

#include <string.h>

bool source_suggests_hashing(tl_span source) {
    static const char *const signs[] = {"set(", "{", "hash", ".keys(", ".items("};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++)
        if (memmem(source.data, source.length, signs[i], strlen(signs[i])))
            return true;
    return false;
}
