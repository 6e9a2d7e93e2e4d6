// A problem folder's metadata.yaml.
#ifndef PROBLEM_FORMATS_FOLDER_METADATA_H
#define PROBLEM_FORMATS_FOLDER_METADATA_H

#include "system/strings.h"

#define METADATA_NAME "metadata.yaml"

// Starts as `{0}`. What the file does not say stays zero.
typedef struct {
    bool exists; // The folder has the file.
    char *title;
    double seconds;
    int megabytes;
    bool has_no_input, has_many_answers;
    string_list coded_files, codes; // Side by side: a file's name and its language tag.
    string_list notes;              // On a key or a file that looks misnamed, and is not read.
} problem_metadata;

// A folder without the file has nothing to say. Keys that tiltlab has no use for are passed over.
bool metadata_read(const char *folder, problem_metadata *metadata, tl_error *error);
void metadata_free(problem_metadata *metadata);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(problem_metadata, metadata_free)

#endif
