// Accepts one input that meets the problem's description, on standard input.
#include "cases/spec/text/read.h"
#include "problem/builtin/package/described.h"
#include "problem/builtin/package/stream.h"

int main(void) {
    static spec_values values;
    static tl_text text, why;
    text = read_stream(stdin);
    if (spec_validate(&description, tl_text_span(&text), READING, &values, &why))
        return EXIT_ACCEPTED;
    fprintf(stderr, "%s\n", tl_text_string(&why));
    return EXIT_REJECTED;
}
