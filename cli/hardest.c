// tiltlab hardest
#include "fuzz/hardest.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/requests.h"
#include "cli/results.h"

static const double DEFAULT_SECONDS = 10;

static int run(const options *given, tl_error *error) {
    const builtin_problem *builtin = given->builtin;
    tl_size size = given->size.rows ? given->size : (tl_size){10, 10};
    if (!exhaustive_size_check(builtin, size, error))
        return ALL_IS_WELL;
    search_budget budget = budget_of(given, DEFAULT_SECONDS);
    uint64_t seed = choose_seed(given);
    void *deepest = tl_case_new(builtin->problem);
    progress_start("tilts so far");
    int depth = hardest_search(builtin, size, seed, &budget, deepest);
    progress_end();
    bool proven = depth == builtin->lab->exhaustive->proven_depth(size);
    tl_text text = {0};
    builtin->problem->write(deepest, &text);
    free(deepest);
    if (given->json) {
        json_object *result = json_result("hardest", builtin->problem->id);
        json_put_count(result, KEY_SEED, seed);
        json_put_int(result, KEY_DEPTH, depth);
        json_put_bool(result, KEY_PROVEN, proven);
        json_put_string(result, KEY_INPUT, text.data);
        print_json(result);
        tl_text_free(&text);
    } else {
        say("%d tilt%s with no cap: %s", depth, plural(depth),
            proven ? "the proven maximum" : "the best found");
        print_text(&text);
    }
    return ALL_IS_WELL;
}

const command hardest_command = {
    .name = "hardest",
    .arguments = "PROBLEM",
    .summary = "Search for the marble board that needs the most tilts",
    .details = "Anneals for --time (default: 10 seconds) at --size (default: 10x10), and prints "
               "the deepest board. It stops early at a maximum that the census has proven.",
    .example = "tiltlab hardest 15653 --size 8x8 --time 5",
    .option_names = " size time seed jobs json ",
    .run = run,
};
