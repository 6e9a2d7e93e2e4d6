// The libFuzzer target on which all solvers must agree. Its inputs are cases in the judge's format.
#include "fuzz/generate.h"
#include "fuzz/panel.h"
#include "fuzz/targets/target.h"

#include <string.h>

// libFuzzer reads these as it does edge counters, and so rewards what edges cannot show.
__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t features[FEATURE_COUNT];

static solver_panel panel;
static void *input;
static tl_text text;
static target_budget budget;

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    solver_list solvers;
    const builtin_problem *builtin = target_builtin(&solvers);
    panel_open(&panel, builtin, &solvers);
    solvers_free(&solvers);
    input = tl_case_new(builtin->problem);
    return 0;
}

static bool parse(const uint8_t *data, size_t size) {
    tl_error error = {0};
    return tl_case_parse(panel.builtin->problem, (tl_span){(const char *)data, size}, "input",
                         input, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0 || !target_may_run(&budget) || !parse(data, size))
        return 0;
    budget.legal_runs++;
    panel_solve(&panel, (const void *const *)&input, 1);
    dispute found =
        panel_sample(&panel, input, 0, signature_of((tl_span){(const char *)data, size}));
    if (found.kind != NO_DISPUTE) {
        tl_text_truncate(&text, 0);
        dispute_describe(&panel, found, &text);
        fprintf(stderr, DISPUTE_MARK "%s\n", text.data);
        abort();
    }
    panel.builtin->lab->note_features(input, panel_first_answer(&panel, 0), features);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    const builtin_problem *builtin = panel.builtin;
    dice random = dice_for(seed, size);
    // A long input is kept in the corpus, but its mutations would be too slow to be worth running.
    if (roll_percent(&random, 3) || size > LONGEST_MUTATION || !parse(data, size))
        generate_in_tier(builtin, seed, 0, (size_tier)roll_below(&random, TIER_FULL), input);
    for (int changes = roll_between(&random, 1, 3); changes > 0; changes--)
        builtin->lab->mutate(input, &random);
    tl_text_truncate(&text, 0);
    builtin->problem->write(input, &text);
    if (text.length > room || text.length > LONGEST_MUTATION)
        return size;
    memcpy(data, text.data, text.length);
    return text.length;
}
