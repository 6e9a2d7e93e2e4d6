// Writes a suite to disk, whole or not at all.
#ifndef FUZZ_SUITE_EXPORT_H
#define FUZZ_SUITE_EXPORT_H

#include "fuzz/suite/suite.h"
#include "system/json.h"

typedef enum { FORMAT_PLAIN, FORMAT_KATTIS, FORMAT_KATTIS_LEGACY, FORMAT_COUNT } suite_format;

extern const char *const SUITE_FORMAT_NAMES[FORMAT_COUNT];

// The cases with their hashes and what they catch, and the faults with their killers.
json_object *suite_manifest(const test_suite *suite);

// Whether suite_export may write there. Worth asking before the suite is built.
bool suite_may_export(const char *folder, bool force, tl_error *error);

// An older suite in the folder is replaced. Files that are no part of a suite are kept.
bool suite_export(const test_suite *suite, json_object *manifest, suite_format format,
                  const char *folder, tl_error *error);

// For export.c: everything in a Kattis package but the data.
bool kattis_write_parts(const test_suite *suite, suite_format format, const char *folder,
                        tl_error *error);

#endif
