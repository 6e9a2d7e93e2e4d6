#include "runner/executor.h"

#include "runner/process/verdict.h"
#include "runner/toolchain_check.h"

void executor_open(executor *self, const program *built) {
    *self = (executor){built, workplace_open(built), {built->quick}};
}

void executor_close(executor *self) {
    quick_path_rest(&self->quick);
    workplace_close(&self->place);
}

void executor_rest(executor *self) {
    quick_path_rest(&self->quick);
}

bool executor_run(executor *self, const run_order *order, run_outcome *outcome, tl_error *error) {
    return workplace_run(&self->place, order, outcome, error) &&
           (!run_broke_down(outcome) || toolchain_works(self->program, TO_CHECK_RUNNING, error));
}

bool executor_run_quick(executor *self, const run_order *order, run_outcome *outcome) {
    return quick_path_run(&self->quick, &self->place, order, outcome);
}
