// Tells which of a student's sources are programs, and which are only parts of those.
#ifndef JUDGE_GRADE_PROJECTS_H
#define JUDGE_GRADE_PROJECTS_H

#include "judge/grade/linkage.h"
#include "judge/grade/submissions.h"

typedef struct {
    char *path;
    linkage names; // For C and C++.
    bool is_part;  // A program uses it.
} project_file;

// The sources and headers in one student's folder, in the order given. Too many count as none.
typedef struct {
    project_file *files;
    size_t count;
} project;

// The names are paths within the folder.
project project_read(const char *folder, const string_list *sources, const string_list *headers);
void project_free(project *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(project, project_free)

// For the source at this place: whether it is there only for another one's use.
bool project_is_part(const project *self, size_t place);

// Gives a program in C or C++ the sources that define what it lacks, and the folders of its
// headers.
void project_complete(project *self, submission *entry);

#endif
