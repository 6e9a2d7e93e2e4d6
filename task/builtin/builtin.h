// A built-in problem as a task: an adapter over its two tables.
#ifndef TASK_BUILTIN_BUILTIN_H
#define TASK_BUILTIN_BUILTIN_H

#include "fuzz/generate.h"
#include "task/task.h"

// The plan names the problem, and may narrow the generated cases; its seed is not used. A narrowed
// task has no fixed cases.
task builtin_task(const case_plan *plan);

#endif
