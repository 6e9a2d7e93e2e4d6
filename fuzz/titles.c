// Apart from the rest of the catalogue, which the libFuzzer targets link without GLib.
#include "fuzz/catalogue.h"

#include "system/hangul.h"

const builtin_problem *builtin_titled(const char *title) {
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++)
        if (hangul_reads_the_same(title, builtin->korean_title))
            return builtin;
    return NULL;
}
