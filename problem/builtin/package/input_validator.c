// Accepts one legal case in the exact form, on standard input.
#include "problem/builtin/package/common.h"

int main(void) {
    tl_text text = read_stream(stdin);
    tl_error error = {0};
    if (tl_case_parse_strictly(&PROBLEM, tl_text_span(&text), "input", tl_case_new(&PROBLEM),
                               &error))
        return EXIT_ACCEPTED;
    fprintf(stderr, "%s\n", error.message);
    return EXIT_REJECTED;
}
