// A hash of everything that a build depends on.
#ifndef RUNNER_CACHE_FINGERPRINT_H
#define RUNNER_CACHE_FINGERPRINT_H

#include "tiltlab/text.h"

#include <stdint.h>
#include <sys/types.h>

#include <sha2.h>

typedef struct {
    SHA2_CTX state;
} fingerprint;

typedef struct {
    char digits[SHA256_DIGEST_STRING_LENGTH];
} cache_key;

void fingerprint_start(fingerprint *print);
cache_key fingerprint_finish(fingerprint *print);

void fingerprint_add(fingerprint *print, tl_span bytes);
void fingerprint_add_string(fingerprint *print, const char *string);

// Adds the contents, or that there is no such file. Neither adds the path.
void fingerprint_add_file(fingerprint *print, const char *path);

// Adds the size, dates and identity: for what is too large to read, or is a folder.
void fingerprint_add_stamp(fingerprint *print, const char *path);
cache_key stamp_of_file(const char *path); // A key of that alone.

#endif
