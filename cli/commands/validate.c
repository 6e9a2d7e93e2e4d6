// tiltlab validate
#include "base/memory.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/options/problem.h"
#include "cli/output/results.h"
#include "system/files.h"

#include <unistd.h>

// Returns the number of cases. What is wrong with them goes to `flaw`, other trouble to `error`.
static long long count_cases(const options *given, const char *path, void *input, tl_error *flaw,
                             tl_error *error) {
    const tl_problem *problem = given->builtin->problem;
    if (given->strict) {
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
    print_line("", line);
    return ALL_IS_WELL;
}

static void ask_validator(problem_context *context, const char *path, bool strict, tl_error *flaw) {
    g_auto(test_case) item = {0};
    g_auto(tl_text) saved = {0};
    tl_text_add(&item.name, file_display_name(path));
    if (file_read(path, &saved, &context->error)) {
        text_set(&item.input, tl_text_span(&saved));
        work_outcome outcome = problem_validate(context, &item);
        if (outcome == WORK_REJECTED)
            tl_error_set(flaw, TL_BAD_INPUT, "%s", tl_text_string(&context->why));
        else if (strict && !tl_span_equal(tl_text_span(&saved), tl_text_span(&item.input)))
            tl_error_set(
                flaw, TL_BAD_INPUT,
                "%s: is legal only once its encoding, line ends or trailing blanks are mended",
                file_display_name(path));
    }
}

static int validate_by_validator(const options *given, problem_model *problem, tl_error *error) {
    if (!problem->validates)
        return TL_FAIL(error, TL_BAD_INPUT, "%s: has no validator; give one with --validator",
                       problem->id);
    if (!prepare_problem(given, problem, NEEDS_VALIDATION, error))
        return ALL_IS_WELL;
    problem_context context = problem_context_open(problem);
    int status = ALL_IS_WELL;
    for (char *const *path = files_or_standard_input(given); *path; path++) {
        tl_error flaw = {0};
        ask_validator(&context, *path, given->strict, &flaw);
        if (context.error.kind != TL_NO_ERROR)
            break;
        status |= show(*path, 1, &flaw, error);
    }
    problem_context_close(&context, error);
    return status;
}

static int run(const options *given, tl_error *error) {
    if (!given->builtin)
        return with_problem(given, validate_by_validator, error);
    g_autofree void *input = tl_case_new(given->builtin->problem);
    int status = ALL_IS_WELL;
    for (char *const *path = files_or_standard_input(given); *path; path++) {
        tl_error flaw = {0};
        long long count = count_cases(given, *path, input, &flaw, error);
        if (error->kind != TL_NO_ERROR)
            break;
        status |= show(*path, count, &flaw, error);
    }
    return status;
}

const command validate_command = {
    .name = "validate",
    .arguments = "PROBLEM [FILE...]",
    .summary = N_("Say whether inputs are legal"),
    .details =
        N_("Checks every promise of the statement, and names the line, the column and the "
           "cause of the first flaw in each file. A problem folder's validator is given each "
           "file as one case."),
    .example = "tiltlab validate 13460 --strict tests/*.in",
    .option_names = " strict ",
    .takes_any_problem = true,
    .most_files = SIZE_MAX,
    .run = run,
};
