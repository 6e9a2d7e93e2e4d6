// The libFuzzer target for descriptions and for reading cases by them. The build's target
// `description_fuzzer` makes it, and test_descriptions.c runs the same property with no engine.
#include "tests/support/description_is_sound.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *fault = fault_in_description((tl_span){size ? (const char *)data : "", size});
    if (fault) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
    return 0;
}
