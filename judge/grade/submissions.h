// The list of what is to be judged: a row of the table each.
#ifndef JUDGE_GRADE_SUBMISSIONS_H
#define JUDGE_GRADE_SUBMISSIONS_H

#include "system/strings.h"

typedef struct {
    char *name;           // Its path, as in class.zip/kim/main.c, or the command as it is typed.
    char *place;          // The same, with the path absolute.
    char *path;           // Where it can be read; NULL for a typed command.
    string_list command;  // Empty for a source.
    const char *language; // NULL goes by the extension.
    char *student;        // In a class: the place of the file, folder or zip that was handed in.
    char *owner;          // The name of that, if it is a folder or a zip,
    char *home;           // and the folder in which its files can be read. Otherwise NULL.
    // What else of those is built with it, and where its headers lie.
    string_list more_sources, header_folders;
    char *flaw; // NULL, or why there is no program. It names none of the teacher's folders.
} submission;

// Starts as `{0}`.
typedef struct {
    submission *items;
    size_t count;
    string_list notes;   // Sentences on what was passed over.
    string_list covered; // The places of the folders and zips that were named, and read whole.
    char *scratch; // Where zips are unpacked. Signals are held off for as long as it is there.
} submissions;

// A path made absolute, with no link in its folders. It may lead into a zip. The caller frees it.
char *place_of(const char *path);

// With a NULL path, the name is a command.
submission *submissions_add(submissions *found, const char *name, const char *path);
void submissions_note(submissions *found, const char *name, const char *reason);

// Adds the paths that one student must not read of another.
void submissions_add_places(const submissions *found, string_list *places);
void submissions_free(submissions *found);

#endif
