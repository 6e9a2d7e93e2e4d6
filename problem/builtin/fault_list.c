// Lists a built-in problem's faults, in the language of the run.
#include "problem/builtin/parts.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/ways.h"

#include <string.h>

static void link_twin(problem_fault *faults, size_t place, const char *twin) {
    for (size_t earlier = 0; earlier < place; earlier++) {
        if (strcmp(faults[earlier].name, twin) == 0) {
            faults[earlier].twin = &faults[place];
            faults[place].twin = &faults[earlier];
        }
    }
}

void builtin_list_faults(problem_model *problem) {
    builtin_state *shared = problem->own;
    size_t all_ways = 0;
    problem->fault_count = shared->faults.count;
    problem->faults = tl_allocate(problem->fault_count, sizeof *problem->faults);
    for (size_t i = 0; i < problem->fault_count; i++)
        all_ways += (size_t)greater(((const known_fault *)shared->faults.solvers[i])->ways, 1);
    const char **words = shared->way_words = tl_allocate(all_ways, sizeof *words);
    for (size_t i = 0; i < problem->fault_count; i++) {
        const known_fault *fault = (const known_fault *)shared->faults.solvers[i];
        problem->faults[i] = (problem_fault){.name = fault->solver.name,
                                             .summary = _(fault->solver.summary),
                                             .advice = _(fault->advice),
                                             .is_distinctive = fault->is_distinctive,
                                             .ways = greater(fault->ways, 1),
                                             .way_words = words,
                                             .rewrite = fault->rewrite};
        // Equal words share one address, by which a diagnosis compares them.
        for (int way = 0; way < problem->faults[i].ways; way++) {
            g_autofree char *phrase = way_describe(fault, way);
            *words++ = g_intern_string(phrase);
        }
        if (fault->twin)
            link_twin(problem->faults, i, fault->twin);
    }
}
