// Reads the cases that somebody keeps, and holds them against the problem.
#ifndef TASK_LOADING_H
#define TASK_LOADING_H

#include "task/case_store.h"
#include "task/task.h"

// Adds every case, named by its path. An input with no answer file may hold several, which get "#1"
// and so on, and stay unanswered. An illegal input or a wrong answer file is an error.
bool task_load_store(task_context *context, const case_store *store, task_cases *cases);

// The same for each of the paths, which may be NULL.
bool task_load_all(task_context *context, char *const *paths, task_cases *cases);

// Gives a sure answer to each case that has none. One that has to be skipped is an error.
bool task_answer_all(task_context *context, task_cases *cases);

#endif
