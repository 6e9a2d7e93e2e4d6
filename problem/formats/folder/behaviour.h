// What a source shows of its purpose, for when its name leaves that open.
#ifndef PROBLEM_FORMATS_FOLDER_BEHAVIOUR_H
#define PROBLEM_FORMATS_FOLDER_BEHAVIOUR_H

#include <stdbool.h>

typedef struct {
    bool starts_programs; // As a loop for stress testing does.
    bool reads_input, draws_random_numbers;
    bool reads_arguments, compares_files;
    bool reads_three_arguments; // So it is no comparer of two outputs.
} source_behaviour;

// All false for a file that is no source, or cannot be read.
source_behaviour behaviour_of(const char *path);

// Whether it has the name between quotes, perhaps after a folder.
bool source_names_file(const char *path, const char *name);

#endif
