// Whose the programs of a class are, and what each student is called.
#ifndef JUDGE_GRADE_STUDENTS_H
#define JUDGE_GRADE_STUDENTS_H

#include "judge/grade/submissions.h"

typedef struct {
    char *name;          // It can name a file, and differs from every other in more than case.
    size_t first, count; // Among the submissions.
} student;

typedef struct {
    student *items;
    size_t count;
} students;

// The programs in one folder or zip of a class are one student's. Any other is a student's only
// one.
students students_of(const submissions *handed_in);
void students_free(students *found);

#endif
