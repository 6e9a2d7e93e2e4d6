// Reads a zip file into memory. Nothing of it is ever written to a disk.
#ifndef SYSTEM_ZIP_H
#define SYSTEM_ZIP_H

#include "system/strings.h"

enum { ZIP_MOST_ENTRIES = 10000, ZIP_MOST_MEGABYTES = 512 };

// Files by name. Starts as `{0}`.
typedef struct {
    string_list names;
    tl_text *contents; // One for each name.
} file_bundle;

// Adds an empty file, and returns its contents.
tl_text *bundle_add(file_bundle *bundle, const char *name);
void bundle_free(file_bundle *bundle);

// Names are UTF-8 where the zip says what they are, and otherwise its own bytes. It is an error if
// one leaves the zip's folder, comes twice, or is a link.
bool zip_read(const char *path, file_bundle *bundle, tl_error *error);

#endif
