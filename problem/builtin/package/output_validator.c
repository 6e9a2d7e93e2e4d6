// Judges the output on standard input, routes by replay: validator INPUT ANSWER FEEDBACK_FOLDER/
#include "problem/builtin/package/common.h"

int main(int count, char **arguments) {
    FILE *file = count >= 4 ? fopen(arguments[1], "rb") : NULL;
    if (!file) {
        fputs("usage: validator INPUT ANSWER FEEDBACK_FOLDER/ < OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    tl_text text = read_stream(file), output = read_stream(stdin), why = {0}, path = {0};
    fclose(file);
    tl_error error = {0};
    void *input = tl_case_new(&PROBLEM);
    if (!tl_case_parse(&PROBLEM, tl_text_span(&text), arguments[1], input, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    tl_answer expected;
    tl_solve_once(&PROBLEM, input, &expected);
    if (tl_output_agrees(&PROBLEM, input, &expected, tl_text_span(&output), &why))
        return EXIT_ACCEPTED;
    tl_text_format(&path, "%s/judgemessage.txt", arguments[3]);
    file = fopen(path.data, "w");
    if (file) {
        fprintf(file, "%s\n", tl_text_string(&why));
        fclose(file);
    }
    return EXIT_REJECTED;
}
