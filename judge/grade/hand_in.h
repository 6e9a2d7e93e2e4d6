// Finds the programs in what one student has handed in: a file, a folder or a zip.
#ifndef JUDGE_GRADE_HAND_IN_H
#define JUDGE_GRADE_HAND_IN_H

#include "judge/grade/submissions.h"
#include "system/folders/zip.h"

// What the students of one run share.
typedef struct {
    submissions *found;
    const char *language; // That which the user chose, or NULL.
    bool solutions_lack_main;
    string_list teachers;  // The places of the teacher's own files, and their real paths.
    size_t folders, bytes; // That have been unpacked.
    tl_error *error;       // For the machine's failures. A student's fault is a submission's flaw.
} gathering;

// A file or folder. Within a zip, it is shown under another path than it is read from.
typedef struct {
    const char *name, *path;
} handed_file;

// Adds at least one submission.
void hand_in_add(gathering *state, handed_file work);

// The same for a student's zip that is unpacked already.
void hand_in_add_unpacked(gathering *state, handed_file work);

// For a program that was named by itself and has a `home`: finds its other sources there.
void hand_in_complete(gathering *state, submission *entry);

// Adds a submission with this flaw.
void hand_in_refuse(gathering *state, handed_file work, const char *flaw);

// Whether it is clutter, or the teacher's.
bool gathering_passes_over(const gathering *state, const char *path);

// Unpacks a zip into a new folder, whose path the caller frees. NULL if `trouble` or the state's
// error says why not.
char *gathering_unpack(gathering *state, handed_file zip, zip_tally *tally, tl_error *trouble);

void submission_run_as_it_is(submission *entry);

#endif
