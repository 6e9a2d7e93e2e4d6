// Tells the files of a class apart: programs, other work, and what nobody meant to hand in.
#ifndef JUDGE_GRADE_CLASS_FILES_H
#define JUDGE_GRADE_CLASS_FILES_H

#include "runner/languages/languages.h"
#include "system/strings.h"

// By its ending, in any letter case. NULL if it is no source.
const language *language_of_file(const char *path);

bool file_is_executable(const char *path);
bool file_is_called_main(const char *path);

// A file or folder that a tool makes by itself, such as __pycache__.
bool name_is_clutter(const char *name);

// One that lies beside a class's work without being any: a test, a list of marks, a README.
bool file_is_paperwork(const char *path);

// What a compiler has made of one of the `entries` beside it.
bool file_is_built_from_one_of(const char *path, const string_list *entries);

// Whether a main program among the `entries` of a folder imports all its other sources and folders.
bool entries_are_one_program(const string_list *entries);

// Why a file cannot be run, or NULL if it is a program that can be read. The caller frees it.
char *flaw_of_file(const char *path);

#endif
