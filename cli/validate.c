// tiltlab validate
#include "base/memory.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/results.h"
#include "system/files.h"

#include <unistd.h>

// Returns the number of cases. What is wrong with them goes to `flaw`, other trouble to `error`.
static long long count_cases(const options *given, const char *path, void *input, tl_error *flaw,
                             tl_error *error) {
    const tl_problem *problem = given->builtin->problem;
    if (given->strict) {
        tl_text text = {0};
        bool valid = file_read(path, &text, error) &&
                     tl_case_parse_strictly(problem, tl_text_span(&text), file_display_name(path),
                                            input, flaw);
        tl_text_free(&text);
        return valid;
    }
    int descriptor = file_open(path, error);
    if (descriptor < 0)
        return 0;
    tl_scanner *scanner = tl_scanner_of_file(descriptor, file_display_name(path), flaw);
    long long count = 0;
    while ((count == 0 || tl_scan_more(scanner)) && problem->read(scanner, input))
        count++;
    tl_scanner_close(scanner);
    close(descriptor);
    if (flaw->kind == TL_FAILURE)
        *error = *flaw;
    return count;
}

static int run(const options *given, tl_error *error) {
    void *input = tl_case_new(given->builtin->problem);
    int status = ALL_IS_WELL;
    for (char *const *path = files_or_standard_input(given); *path; path++) {
        tl_error flaw = {0};
        long long count = count_cases(given, *path, input, &flaw, error);
        if (error->kind != TL_NO_ERROR)
            break;
        if (flaw.kind != TL_NO_ERROR) {
            output_ok(error);
            say("%s", flaw.message);
            status = A_FINDING;
        } else {
            printf("%s: valid (%lld case%s)\n", file_display_name(*path), count, plural(count));
        }
    }
    free(input);
    return status;
}

const command validate_command = {
    .name = "validate",
    .arguments = "PROBLEM [FILE...]",
    .summary = "Say whether inputs are legal",
    .details = "Checks every promise of the statement, and names the line, the column and the "
               "cause of the first flaw in each file.",
    .example = "tiltlab validate 13460 --strict tests/*.in",
    .option_names = " strict ",
    .most_files = SIZE_MAX,
    .run = run,
};
