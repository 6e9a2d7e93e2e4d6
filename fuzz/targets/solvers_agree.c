// The libFuzzer target on which all solvers must agree. Its inputs are cases in the judge's format.
#include "fuzz/generate.h"
#include "fuzz/panel.h"
#include "fuzz/targets/target.h"

#include "base/memory.h"
#include "fuzz/guard/loading.h"
#include "system/strings.h"
#include <string.h>

// libFuzzer reads these as it does edge counters, and so rewards what edges cannot show.
__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t features[FEATURE_COUNT];

static solver_panel panel;
static void *input;
static tl_text text;
static target_budget budget;
static bool is_thorough;
static tl_registration *outside;

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

static size_t add_outside(size_t count, const tl_registration *more) {
    for (;; more++) {
        outside = tl_reallocate(outside, count + 1, sizeof *outside);
        outside[count] = *more;
        if (!more->solver)
            return count;
        count++;
    }
}

// In the order in which tiltlab lists them.
static bool load_files(const char *folder, const tl_problem *problem, tl_error *error) {
    size_t count = add_outside(0, tl_extra_solvers);
    for (int number = 0; error->kind == TL_NO_ERROR; number++) {
        char *path = string_format(FILE_PATTERN, folder, number);
        loaded_file *file = access(path, F_OK) == 0 ? tl_allocate(1, sizeof *file) : NULL;
        if (file && loaded_file_open(file, path, problem, error))
            count = add_outside(count, file->entries);
        free(path);
        if (!file)
            break;
    }
    catalogue_set_outside(outside);
    return error->kind == TL_NO_ERROR;
}

static solver_list choose_solvers(const builtin_problem *builtin) {
    const char *fault = getenv("TILTLAB_INJECT"), *files = getenv(FILES_VARIABLE),
               *only = getenv(SOLVER_VARIABLE);
    solver_list solvers;
    tl_error error = {0};
    if ((files && !load_files(files, builtin->problem, &error)) ||
        !solvers_with_fault(builtin, fault && *fault ? fault : NULL, &solvers, &error))
        target_give_up(&error);
    if (only) {
        const tl_solver *kept = solvers.solvers[strtoul(only, NULL, 10) % solvers.count];
        solvers.count = 0;
        for (const tl_solver *const *own = builtin->problem->solvers; *own; own++)
            if (!tl_solver_unfit(*own, builtin->problem))
                solvers_add(&solvers, *own);
        solvers_add(&solvers, kept);
    }
    is_thorough = only || getenv(THOROUGH_VARIABLE);
    return solvers;
}

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    budget.log = dup(STDERR_FILENO); // libFuzzer may be told to close that.
    const builtin_problem *builtin = target_builtin();
    solver_list solvers = choose_solvers(builtin);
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
    if (is_thorough && found.kind == NO_DISPUTE)
        found = panel_examine(&panel, input);
    if (found.kind != NO_DISPUTE) {
        tl_text_truncate(&text, 0);
        dispute_describe(&panel, found, &text);
        dprintf(budget.log, DISPUTE_MARK "%s\n", text.data);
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
