// tiltlab validate
#include "cli/options/problem.h"
#include "system/files.h"
#include "system/workers.h"

#include <unistd.h>

typedef struct {
    problem_arguments problem;
    bool strict;
} validate_options;

// Returns the number of cases. What is wrong with them goes to `flaw`, other trouble to `error`.
static long long count_cases(const tl_problem *problem, const char *path, bool strict,
                             tl_error *flaw, tl_error *error) {
    g_autofree void *input = tl_case_new(problem);
    if (strict) {
        g_auto(tl_text) text = {0};
        return file_read(path, &text, error) &&
               tl_case_parse_strictly(problem, tl_text_span(&text), file_display_name(path), input,
                                      flaw);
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

// Returns the exit status for this file.
static int show(const char *path, long long count, const tl_error *flaw, tl_error *error) {
    if (flaw->kind != TL_NO_ERROR) {
        output_ok(error);
        say("%s", flaw->message);
        return A_FINDING;
    }
    g_autofree char *line =
        string_format(P_("%s: valid (%lld case)", "%s: valid (%lld cases)", count),
                      file_display_name(path), count);
    print_line(stdout, "", line);
    return ALL_IS_WELL;
}

// Nothing tells where a case ends, so the file is one.
static long long ask_validator(problem_context *context, const char *path, bool strict,
                               tl_error *flaw) {
    g_auto(test_case) item = {0};
    g_auto(tl_text) saved = {0};
    tl_text_add(&item.name, file_display_name(path));
    if (!file_read(path, &saved, &context->error))
        return 1;
    text_set(&item.input, tl_text_span(&saved));
    work_outcome outcome = problem_validate(context, &item);
    if (outcome == WORK_REJECTED)
        tl_error_set(flaw, TL_BAD_INPUT, "%s", tl_text_string(&context->why));
    else if (strict && !tl_span_equal(tl_text_span(&saved), tl_text_span(&item.input)))
        tl_error_set(flaw, TL_BAD_INPUT,
                     "%s: is legal only once its encoding, line ends or trailing blanks are mended",
                     file_display_name(path));
    return 1;
}

static int run(void *options, tl_error *error) {
    validate_options *given = options;
    given->problem.options.use.mends_inputs = given->strict;
    const problem_model *problem = open_problem(&given->problem, error);
    if (!problem)
        return ALL_IS_WELL;
    if (!problem->validates)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: has no validator; give one with --validator",
                       problem->id);
    const case_plan *solvers = problem_solvers(problem);
    if (!solvers && !prepare_problem(&given->problem, NEEDS_VALIDATION, workers_available(), error))
        return ALL_IS_WELL;
    problem_context context = problem_context_open(problem);
    int status = ALL_IS_WELL;
    for (char *const *path = files_or_standard_input(&given->problem); *path; path++) {
        tl_error flaw = {0};
        long long count = solvers ? count_cases(solvers->builtin->problem, *path, given->strict,
                                                &flaw, &context.error)
                                  : ask_validator(&context, *path, given->strict, &flaw);
        if (context.error.kind != TL_NO_ERROR)
            break;
        status |= show(*path, count, &flaw, error);
    }
    problem_context_close(&context, error);
    return status;
}

#define AT(field) FIELD(validate_options, field)

static const option_row OPTIONS[] = {
    {.group = PROBLEM_OPTIONS, AT(problem)},
    {"strict", NULL, N_("Accept only one case a file, byte for byte in the judge's form"),
     AT(strict)},
    {0}};

const command validate_command = {
    .name = "validate",
    .arguments = "PROBLEM [FILE...]",
    .summary = N_("Say whether inputs are legal"),
    .details =
        N_("Checks every promise of the statement, and names the line, the column and the "
           "cause of the first flaw in each file. A problem folder's validator is given each "
           "file as one case."),
    .example = "tiltlab validate 13460 --strict tests/*.in",
    .options = OPTIONS,
    .options_size = sizeof(validate_options),
    .most_files = SIZE_MAX,
    .run = run,
};
