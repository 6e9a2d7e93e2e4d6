// A problem folder's metadata.yaml.
#ifndef PROBLEM_FORMATS_FOLDER_METADATA_H
#define PROBLEM_FORMATS_FOLDER_METADATA_H

#include "problem/problem.h"

#define METADATA_NAME "metadata.yaml"

// Fills in what the file says, if there is one, and notes a key or a file that looks misnamed. Keys
// that tiltlab has no use for are passed over.
bool metadata_read(const char *folder, problem_model *problem, tl_error *error);

#endif
