// A case as text, and lists of them.
#ifndef TASK_CASE_H
#define TASK_CASE_H

#include "system/strings.h"
#include "task/spool.h"

// Starts as `{0}` and ends with task_case_free.
typedef struct {
    tl_text input;    // Exactly as a program is fed it.
    tl_text expected; // Once `answered`. It travels with the case, since a reference may be slow.
    bool answered;
    bool large;          // Even a right program may need a noticeable time for it.
    bool is_sample;      // In a suite: everybody may see it.
    tl_text name;        // Of its file or its family.
    const char *purpose; // For a case that belongs in every suite: why. Otherwise NULL.
    tl_text recipe;      // How it was made, in a form that only its task reads.
    struct {
        spool_file *input, *expected, *recipe;
    } files; // For a case in a list: where those of its texts lie that are on disk.
} task_case;

void task_case_clear(task_case *item); // Keeps the memory.
void task_case_copy(task_case *to, const task_case *from);
void task_case_free(task_case *item);

// Gives back the memory that reading a listed case has taken; it can be read again. Copying,
// saving and adding a case do so by themselves.
void task_case_release(const task_case *item);

// Writes STEM.in and, if the case is answered, STEM.ans.
bool task_case_save(const task_case *item, const char *stem, tl_error *error);

// Starts as `{0}`. It owns its cases, and beyond a few megabytes keeps their texts on disk. So a
// listed case's input, expected and recipe are read-only: change a copy, and replace the case.
typedef struct {
    task_case *items;
    size_t count;
    size_t bytes_in_memory;
    spool_writer spool;
} task_cases;

// Adds a copy and returns it.
task_case *task_cases_add(task_cases *list, const task_case *item);
void task_cases_replace(task_cases *list, size_t place, const task_case *item);
void task_cases_free(task_cases *list);

// The places of the cases, shortest first and otherwise in their order. The caller frees them.
size_t *task_cases_by_size(const task_cases *list);

#endif
