#include "fuzz/panel.h"

#include "base/memory.h"
#include "base/translation.h"

void panel_open(solver_panel *panel, const builtin_problem *builtin, const solver_list *solvers) {
    *panel = (solver_panel){builtin, solvers->count};
    panel->calls = tl_allocate(solvers->count, sizeof *panel->calls);
    for (size_t i = 0; i < solvers->count; i++)
        panel->calls[i] = tl_call_open(builtin->problem, solvers->solvers[i]);
    panel->answers = tl_allocate(solvers->count * PANEL_BATCH, sizeof *panel->answers);
    panel->image = tl_case_new(builtin->problem);
}

void panel_close(solver_panel *panel) {
    for (size_t i = 0; i < panel->count; i++) {
        guard_stop(&panel->calls[i]);
        tl_call_close(&panel->calls[i]);
    }
    free(panel->calls);
    free(panel->answers);
    free(panel->image);
}

void panel_stop_at(solver_panel *panel, double deadline) {
    for (size_t i = 0; i < panel->count; i++)
        if (guard_of(&panel->calls[i]))
            guard_of(&panel->calls[i])->deadline = deadline;
}

size_t panel_solve(solver_panel *panel, const void *const *inputs, size_t count) {
    panel->blames_image = false;
    for (size_t solver = 0; solver < panel->count; solver++) {
        const tl_call *call = &panel->calls[solver];
        tl_answer *answers = panel->answers + solver * PANEL_BATCH;
        if (!call->solver->declines) {
            tl_solve_many(call, inputs, count, answers);
            count = guard_of(call) ? guard_of(call)->reached : count;
            continue;
        }
        for (size_t i = 0; i < count; i++)
            if (call->solver->declines(inputs[i]))
                answers[i].count = DECLINED;
            else
                tl_solve(call, inputs[i], &answers[i]);
    }
    return count;
}

const tl_answer *panel_answer(const solver_panel *panel, size_t solver, size_t place) {
    const tl_answer *answer = &panel->answers[solver * PANEL_BATCH + place];
    return answer->count == DECLINED ? NULL : answer;
}

const tl_answer *panel_first_answer(const solver_panel *panel, size_t place) {
    const tl_answer *answer = NULL;
    for (size_t solver = 0; solver < panel->count && !answer; solver++)
        answer = panel_answer(panel, solver, place);
    return answer;
}

bool panel_is_plainly_unanimous(const solver_panel *panel, size_t count) {
    if (panel->builtin->problem->replay)
        return false;
    int differences = 0;
    for (size_t solver = 0; solver < panel->count; solver++) {
        const tl_answer *answers = panel->answers + solver * PANEL_BATCH;
        for (size_t i = 0; i < count; i++)
            differences |= (answers[i].count ^ 1) | answers[i].route[0] |
                           (answers[i].values[0] ^ panel->answers[i].values[0]);
    }
    return differences == 0;
}

dispute panel_compare(const solver_panel *panel, const void *input, size_t place) {
    const tl_answer *first = panel_first_answer(panel, place);
    size_t answered = 0;
    for (size_t solver = 0; solver < panel->count; solver++) {
        const tl_answer *answer = panel_answer(panel, solver, place);
        if (answer && answer->count == 0 && guard_of(&panel->calls[solver]))
            return (dispute){BROKE_DOWN, solver};
        // The first is compared with itself too, which replays its route.
        if (answer && !tl_answer_agrees(panel->builtin->problem, input, first, answer))
            return (dispute){ANSWERS_DIFFER, solver};
        answered += answer != NULL;
    }
    return (dispute){answered >= 2 || answered == panel->count ? NO_DISPUTE : TOO_FEW_ANSWERS, 0};
}

// Way 0 is consistency between problems, and the others are the symmetries.
static dispute check_property(solver_panel *panel, const void *input, size_t place, size_t solver,
                              int way) {
    const problem_lab *lab = panel->builtin->lab;
    const tl_call *call = &panel->calls[solver];
    const tl_answer *answer = panel_answer(panel, solver, place);
    if (!answer)
        return (dispute){NO_DISPUTE, 0};
    const solver_guard *guard = guard_of(call);
    if (way == 0) {
        size_t breakdowns = guard ? guard->breakdowns : 0;
        bool holds = !lab->consistent || lab->consistent(call, input, answer);
        if (guard && guard->breakdowns > breakdowns)
            return (dispute){BROKE_DOWN, solver};
        return (dispute){holds ? NO_DISPUTE : INCONSISTENT, solver};
    }
    lab->transform(input, way, panel->image);
    if (tl_solver_declines(call->solver, panel->image))
        return (dispute){NO_DISPUTE, 0};
    tl_solve(call, panel->image, &panel->mirrored);
    if (panel->mirrored.count == DECLINED ||
        tl_answer_agrees(call->problem, panel->image, answer, &panel->mirrored))
        return (dispute){NO_DISPUTE, solver};
    bool broke_down = guard && panel->mirrored.count == 0;
    panel->blames_image = broke_down || (guard && panel->count > 1);
    return (dispute){broke_down ? BROKE_DOWN : SYMMETRY_BROKEN, solver};
}

dispute panel_sample(solver_panel *panel, const void *input, size_t place, uint64_t choice) {
    dispute found = panel_compare(panel, input, place);
    if (found.kind != NO_DISPUTE)
        return found;
    dice random = {choice};
    int way = roll_between(&random, 0, panel->builtin->lab->symmetry_count);
    return check_property(panel, input, place, (size_t)roll_below(&random, (int)panel->count), way);
}

dispute panel_examine(solver_panel *panel, const void *input) {
    panel_solve(panel, &input, 1);
    dispute found = panel_compare(panel, input, 0);
    for (size_t solver = 0; solver < panel->count; solver++)
        for (int way = 0; way <= panel->builtin->lab->symmetry_count && !found.kind; way++)
            found = check_property(panel, input, 0, solver, way);
    return found;
}

sighting panel_sighting(const solver_panel *panel, dispute found, size_t place) {
    sighting seen = {found};
    if (found.kind == NO_DISPUTE || found.kind == TOO_FEW_ANSWERS)
        return seen;
    seen.answer =
        panel->blames_image ? panel->mirrored : panel->answers[found.solver * PANEL_BATCH + place];
    if (found.kind == BROKE_DOWN)
        seen.failure = guard_of(&panel->calls[found.solver])->failure;
    else if (panel->blames_image)
        seen.found.kind = ANSWERS_DIFFER;
    return seen;
}

const void *panel_case_to_blame(const solver_panel *panel, dispute found, const void *input) {
    return found.kind != NO_DISPUTE && panel->blames_image ? panel->image : input;
}

bool solvers_are_guarded(const solver_list *solvers) {
    bool any = false;
    for (size_t i = 0; i < solvers->count; i++)
        any |= as_guarded(solvers->solvers[i]) != NULL;
    return any;
}

void dispute_describe(const solver_panel *panel, dispute found, tl_text *out) {
    const char *name = panel->calls[found.solver].solver->name;
    if (found.kind == SYMMETRY_BROKEN)
        tl_text_format(out, _("%s changes its answer when %s"), name,
                       _(panel->builtin->lab->symmetry));
    else if (found.kind == INCONSISTENT)
        tl_text_format(out, _("%s contradicts its own answers to the related problems"), name);
    else if (found.kind == TOO_FEW_ANSWERS)
        tl_text_add(out, _("fewer than two solvers answered"));
    else
        tl_text_format(out, _("%s disagrees"), name);
}
