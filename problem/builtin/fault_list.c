// Lists a built-in problem's faults for its problem, in the language of the run.
#include "problem/builtin/parts.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "fuzz/ways.h"

#include <string.h>

// Equal words share one address, by which a diagnosis compares them.
static const char *keep_once(string_list *phrases, char *phrase) {
    if (!phrase)
        return NULL;
    for (size_t i = 0; i < phrases->count; i++) {
        if (strcmp(phrases->items[i], phrase) == 0) {
            free(phrase);
            return phrases->items[i];
        }
    }
    list_adopt(phrases, phrase);
    return phrase;
}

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
                                             .telltale = fault->telltale,
                                             .ways = greater(fault->ways, 1),
                                             .way_words = words,
                                             .rewrite = fault->rewrite};
        for (int way = 0; way < problem->faults[i].ways; way++)
            *words++ = keep_once(&shared->phrases, way_describe(fault, way));
        if (fault->twin)
            link_twin(problem->faults, i, fault->twin);
    }
}
