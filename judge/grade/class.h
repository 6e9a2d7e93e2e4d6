// The programs that are handed in: sources, executables, a command, or a whole class's folder or
// zip.
#ifndef JUDGE_GRADE_CLASS_H
#define JUDGE_GRADE_CLASS_H

#include "judge/grade/submissions.h"

// A program that an earlier run found in a class.
typedef struct {
    const char *place, *student; // As in a submission.
} known_program;

typedef struct {
    char *const *paths; // Files, folders and zips. Each of these may be NULL.
    char *const *command;
    const char *language;
    char *const *teachers; // Paths that may lie in a class's folder, and are no student's.
    // When one of these is named, or its student's folder or zip, it is read as it was in the
    // class.
    const known_program *known;
    size_t known_count;
    bool solutions_lack_main; // They are functions, so a source with no main is no mere part.
} class_request;

// In a class, every file, folder and zip is a student's, and gives at least one submission.
bool submissions_gather(const class_request *request, submissions *found, tl_error *error);

#endif
