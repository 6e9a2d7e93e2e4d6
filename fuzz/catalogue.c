#include "fuzz/catalogue.h"

#include "system/spelling.h"
#include "tiltlab/extend.h"
#include "tiltlab/tiltlab.h"

#include <string.h>

extern const problem_lab marble_lab, taxi_lab, fire_lab, monkey_lab, hide_and_seek_lab;

#define PUZZLE(problem, lab)                                                                       \
    { &(problem), &(lab), #problem }

const puzzle PUZZLES[] = {
    PUZZLE(tl_marble, marble_lab),
    PUZZLE(tl_marble_possible, marble_lab),
    PUZZLE(tl_marble_route, marble_lab),
    PUZZLE(tl_marble_unlimited, marble_lab),
    PUZZLE(tl_taxi, taxi_lab),
    PUZZLE(tl_fire, fire_lab),
    PUZZLE(tl_monkey, monkey_lab),
    PUZZLE(tl_hide_and_seek, hide_and_seek_lab),
    {0},
};

// Returns the place of `name`, or -1 with an error. Frees the list.
static int find_among(string_list *names, const char *kind, const char *name, tl_error *error) {
    int found = -1;
    for (size_t i = 0; i < names->count && found < 0; i++)
        if (strcmp(names->items[i], name) == 0)
            found = (int)i;
    if (found < 0)
        spelling_fail(kind, name, names, error);
    list_free(names);
    return found;
}

const puzzle *puzzle_find(const char *name, tl_error *error) {
    string_list names = {0};
    for (const puzzle *subject = PUZZLES; subject->problem; subject++) {
        list_add(&names, subject->problem->id);
        list_add(&names, subject->problem->name);
    }
    int found = find_among(&names, "problem", name, error);
    return found < 0 ? NULL : &PUZZLES[found / 2];
}

const case_family *family_find(const puzzle *subject, const char *name, tl_error *error) {
    string_list names = {0};
    for (const case_family *family = subject->lab->families; family->name; family++)
        list_add(&names, family->name);
    int found = find_among(&names, "family", name, error);
    return found < 0 ? NULL : &subject->lab->families[found];
}

static const tl_solver *find_in(solver_list list, const char *kind, const char *name,
                                tl_error *error) {
    string_list names = {0};
    for (size_t i = 0; i < list.count; i++)
        list_add(&names, list.solvers[i]->name);
    int found = find_among(&names, kind, name, error);
    return found < 0 ? NULL : list.solvers[found];
}

const tl_solver *solver_find(const puzzle *subject, const char *name, tl_error *error) {
    const tl_solver *solver = find_in(solvers_known(subject), "solver", name, error);
    const char *reason = solver ? tl_solver_unfit(solver, subject->problem) : NULL;
    if (reason)
        tl_error_set(error, TL_BAD_INPUT, "the solver %s does not apply to %s: %s", name,
                     subject->problem->id, reason);
    return reason ? NULL : solver;
}

const tl_solver *fault_find(const puzzle *subject, const char *name, tl_error *error) {
    return find_in(faults_fit(subject), "fault", name, error);
}

// The last place is kept for an injected fault.
static void enlist(solver_list *list, const tl_solver *solver) {
    if (list->count + 1 < MOST_SOLVERS)
        list->solvers[list->count++] = solver;
}

solver_list solvers_known(const puzzle *subject) {
    solver_list list = {0};
    for (const tl_solver *const *solver = subject->problem->solvers; *solver; solver++)
        enlist(&list, *solver);
    for (const tl_registration *extra = tl_extra_solvers; extra->solver; extra++)
        if (extra->problem == subject->problem)
            enlist(&list, extra->solver);
    return list;
}

solver_list solvers_fit(const puzzle *subject) {
    solver_list known = solvers_known(subject), list = {0};
    for (size_t i = 0; i < known.count; i++)
        if (!tl_solver_unfit(known.solvers[i], subject->problem))
            enlist(&list, known.solvers[i]);
    return list;
}

bool solver_answers(const tl_solver *solver, const tl_problem *problem) {
    bool elsewhere = false, here = false;
    for (const tl_registration *extra = tl_extra_solvers; extra->solver; extra++) {
        elsewhere |= extra->solver == solver && extra->problem != problem;
        here |= extra->solver == solver && extra->problem == problem;
    }
    return (here || !elsewhere) && !tl_solver_unfit(solver, problem);
}

solver_list faults_fit(const puzzle *subject) {
    solver_list list = {0};
    for (const known_fault *fault = subject->lab->faults; fault->solver.name; fault++)
        if (!tl_solver_unfit(&fault->solver, subject->problem))
            enlist(&list, &fault->solver);
    return list;
}

bool solvers_with_fault(const puzzle *subject, const char *fault, solver_list *list,
                        tl_error *error) {
    *list = solvers_fit(subject);
    const tl_solver *injected = fault ? fault_find(subject, fault, error) : NULL;
    if (injected)
        list->solvers[list->count++] = injected;
    return injected || !fault;
}
