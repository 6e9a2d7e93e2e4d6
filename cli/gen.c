// tiltlab gen
#include "base/memory.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"
#include "fuzz/cases.h"
#include "system/files.h"

enum { PRINTED_AT_ONCE = 1 << 16 };

static bool save_pair(const options *given, const tl_call *oracle, const void *input,
                      uint64_t index, tl_error *error) {
    int digits = greater(4, snprintf(NULL, 0, "%llu", (unsigned long long)given->count));
    char *stem = string_format("%s/%0*llu", given->out, digits, (unsigned long long)index + 1);
    tl_answer answer;
    tl_solve(oracle, input, &answer);
    bool saved = case_save(oracle->problem, input, &answer, stem, error);
    free(stem);
    return saved;
}

static int run(const options *given, tl_error *error) {
    const tl_problem *problem = given->subject->problem;
    case_plan plan;
    if (!plan_of(given, &plan, error) || (given->out && !folder_make(given->out, error)))
        return ALL_IS_WELL;
    void *input = tl_case_new(problem);
    tl_call oracle = tl_call_open(problem, tl_fastest_solver(problem));
    tl_text out = {0};
    uint64_t count = given->has_count ? given->count : 1;
    for (uint64_t i = 0;
         i < count && error->kind == TL_NO_ERROR && generate_case(&plan, i, input, error); i++) {
        if (given->out)
            save_pair(given, &oracle, input, i, error);
        else
            problem->write(input, &out);
        if (out.length >= PRINTED_AT_ONCE) {
            print_text(&out);
            output_ok(error);
        }
    }
    print_text(&out);
    tl_call_close(&oracle);
    free(input);
    return ALL_IS_WELL;
}

const command gen_command = {
    .name = "gen",
    .arguments = "PROBLEM",
    .summary = "Generate cases",
    .details =
        "Prints one case, or --count of them back to back. With --out it writes numbered .in and "
        ".ans pairs instead. The same options and seed give the same bytes on every machine.",
    .example = "tiltlab gen 13460 --size 10x10 --answer 10 --count 3 --seed 1",
    .option_names = " count seed family size answer out ",
    .run = run,
};
