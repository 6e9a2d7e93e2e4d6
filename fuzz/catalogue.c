#include "fuzz/catalogue.h"

#include "base/memory.h"
#include "base/translation.h"
#include "system/spelling.h"
#include "tiltlab/tiltlab.h"

extern const problem_lab marble_lab, taxi_lab, fire_lab, monkey_lab, hide_and_seek_lab;

#define BUILTIN(problem, lab, korean_title)                                                        \
    { &(problem), &(lab), #problem, (korean_title) }

const builtin_problem BUILTINS[] = {
    BUILTIN(tl_marble, marble_lab, "구슬 탈출 2"),
    BUILTIN(tl_marble_possible, marble_lab, "구슬 탈출"),
    BUILTIN(tl_marble_route, marble_lab, "구슬 탈출 3"),
    BUILTIN(tl_marble_unlimited, marble_lab, "구슬 탈출 4"),
    BUILTIN(tl_taxi, taxi_lab, "스타트 택시"),
    BUILTIN(tl_fire, fire_lab, "불"),
    BUILTIN(tl_monkey, monkey_lab, "말이 되고픈 원숭이"),
    BUILTIN(tl_hide_and_seek, hide_and_seek_lab, "숨바꼭질"),
    {0},
};

static const tl_registration *outside = tl_extra_solvers;

void catalogue_set_outside(const tl_registration *entries) {
    outside = entries;
}

const builtin_problem *builtin_find(const char *name, tl_error *error) {
    g_auto(string_list) names = {0};
    for (const builtin_problem *builtin = BUILTINS; builtin->problem; builtin++) {
        list_add(&names, builtin->problem->id);
        list_add(&names, builtin->problem->name);
    }
    int found = spelling_find(N_("problem"), name, &names, error);
    return found < 0 ? NULL : &BUILTINS[found / 2];
}

const case_family *family_find(const builtin_problem *builtin, const char *name, tl_error *error) {
    g_auto(string_list) names = {0};
    for (const case_family *family = builtin->lab->families; family->name; family++)
        list_add(&names, family->name);
    int found = spelling_find(N_("family"), name, &names, error);
    return found < 0 ? NULL : &builtin->lab->families[found];
}

// Frees the list.
static const tl_solver *find_in(solver_list list, const char *kind, const char *name,
                                tl_error *error) {
    g_auto(string_list) names = {0};
    for (size_t i = 0; i < list.count; i++)
        list_add(&names, list.solvers[i]->name);
    int found = spelling_find(kind, name, &names, error);
    const tl_solver *solver = found >= 0 && (size_t)found < list.count ? list.solvers[found] : NULL;
    solvers_free(&list);
    return solver;
}

const tl_solver *solver_find(const builtin_problem *builtin, const char *name, tl_error *error) {
    const tl_solver *solver = find_in(solvers_known(builtin), N_("solver"), name, error);
    const char *reason = solver ? tl_solver_unfit(solver, builtin->problem) : NULL;
    if (reason)
        tl_error_set(error, TL_BAD_INPUT, "the solver %s does not apply to %s: %s", name,
                     builtin->problem->id, _(reason));
    return reason ? NULL : solver;
}

const tl_solver *fault_find(const builtin_problem *builtin, const char *name, tl_error *error) {
    return find_in(faults_fit(builtin), N_("fault"), name, error);
}

void solvers_add(solver_list *list, const tl_solver *solver) {
    list->solvers = tl_reallocate(list->solvers, list->count + 1, sizeof(const tl_solver *));
    list->solvers[list->count++] = solver;
}

void solvers_free(solver_list *list) {
    free(list->solvers);
    *list = (solver_list){0};
}

solver_list solvers_known(const builtin_problem *builtin) {
    solver_list list = {0};
    for (const tl_solver *const *solver = builtin->problem->solvers; *solver; solver++)
        solvers_add(&list, *solver);
    for (const tl_registration *extra = outside; extra->solver; extra++)
        if (extra->problem == builtin->problem)
            solvers_add(&list, extra->solver);
    return list;
}

solver_list solvers_fit(const builtin_problem *builtin) {
    solver_list known = solvers_known(builtin), list = {0};
    for (size_t i = 0; i < known.count; i++)
        if (!tl_solver_unfit(known.solvers[i], builtin->problem))
            solvers_add(&list, known.solvers[i]);
    solvers_free(&known);
    return list;
}

bool solver_answers(const tl_solver *solver, const tl_problem *problem) {
    bool elsewhere = false, here = false;
    for (const tl_registration *extra = outside; extra->solver; extra++) {
        elsewhere |= extra->solver == solver && extra->problem != problem;
        here |= extra->solver == solver && extra->problem == problem;
    }
    return (here || !elsewhere) && !tl_solver_unfit(solver, problem);
}

solver_list faults_fit(const builtin_problem *builtin) {
    solver_list list = {0};
    for (const known_fault *fault = builtin->lab->faults; fault->solver.name; fault++)
        if (!tl_solver_unfit(&fault->solver, builtin->problem))
            solvers_add(&list, &fault->solver);
    return list;
}

bool solvers_with_fault(const builtin_problem *builtin, const char *fault, solver_list *list,
                        tl_error *error) {
    const tl_solver *injected = fault ? fault_find(builtin, fault, error) : NULL;
    if (fault && !injected)
        return false;
    *list = solvers_fit(builtin);
    if (injected)
        solvers_add(list, injected);
    return true;
}
