// The entries of a folder. Unlike opendir, this leaves the heap untouched; see supervisor.c.
#ifndef RUNNER_SUPPORT_SUPERVISOR_LISTING_H
#define RUNNER_SUPPORT_SUPERVISOR_LISTING_H

#include <dirent.h>
#include <stdalign.h>
#include <sys/types.h>

typedef struct {
    int folder; // Negative if it could not be opened; it then has no entries.
    ssize_t offset, length;
    alignas(struct dirent64) char entries[4096];
} listing;

// The path is taken as openat does. A link is not followed.
void listing_open(listing *list, int above, const char *path);
void listing_close(listing *list);

// Never . or .., and NULL at the end.
const char *listing_next(listing *list);

// For /proc: the next name that is a number above zero, or zero at the end.
pid_t listing_next_number(listing *list);

#endif
