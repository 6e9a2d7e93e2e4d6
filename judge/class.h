// The programs that are handed in: sources, executables, a command, or folders of a whole class.
#ifndef JUDGE_CLASS_H
#define JUDGE_CLASS_H

#include "system/strings.h"

typedef struct {
    char *name;           // Its path, or the command as it would be typed.
    string_list command;  // Empty for a source.
    const char *language; // NULL goes by the extension.
    char *home;           // The student's own folder, or NULL.
    bool was_in_a_class;  // And not named itself.
    bool is_missing;      // The student's folder holds no program.
} submission;

// Starts as `{0}`.
typedef struct {
    submission *items;
    size_t count;
    string_list notes; // Sentences on what was passed over.
} submissions;

typedef struct {
    char *const *paths; // Files and folders. Each of these may be NULL.
    char *const *command;
    const char *language;
    char *const *teachers; // Paths that may lie in a class's folder, and are no student's.
} class_request;

// In a folder, every program is a student's, and so is every subfolder.
bool submissions_gather(const class_request *request, submissions *found, tl_error *error);

// Adds the paths that one student must not read of another.
void submissions_add_places(const submissions *found, string_list *places);
void submissions_free(submissions *found);

#endif
