#include "judge/trial/delivery.h"

// The case is the standard input, and the output is the standard output.
bool deliver(executor *runs, delivery *how, run_outcome *outcome, tl_error *error) {
    how->quick = how->quick && executor_run_quick(runs, &how->order, outcome);
    return how->quick || executor_run(runs, &how->order, outcome, error);
}
