#include "bench/own_time.h"

#include "runner/support/supervisor/stopwatch.h"

#include <math.h>
#include <string.h>

void own_timer_open(own_timer *self, const problem_model *problem, const program *built) {
    static char *const environment[] = {STOPWATCH_VARIABLE "=1", NULL};
    if (!program_has_stopwatch(built))
        return;
    *self = (own_timer){.works = true, .watched = *built};
    self->watched.environment = environment;
    tester_open(&self->tester, problem, &self->watched);
}

void own_timer_close(own_timer *self) {
    if (self->tester.tested)
        tester_close(&self->tester, &(tl_error){0});
}

double own_timer_run(own_timer *self, const test_case *item) {
    if (!self->works)
        return 0;
    g_auto(trial) tried = trial_run(&self->tester, item, (trial_manner){.quick = true});
    double seconds = 0;
    if (tried.outcome == TRIAL_PASSED && tried.was_quick && tried.run.side.length == sizeof seconds)
        memcpy(&seconds, tried.run.side.data, sizeof seconds);
    self->works = seconds > 0 && isfinite(seconds);
    return self->works ? seconds : 0;
}

void own_timer_rest(own_timer *self) {
    executor_rest(&self->tester.runs);
}
