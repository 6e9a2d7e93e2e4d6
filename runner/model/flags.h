// The flags of one build, as words that mean the same in its scratch folder.
#ifndef RUNNER_MODEL_FLAGS_H
#define RUNNER_MODEL_FLAGS_H

#include "system/strings.h"

typedef struct {
    string_list words;        // With every path made absolute.
    string_list libraries;    // Those of the words that a linker wants after the source.
    string_list paths;        // The files and folders that they name, and those files' headers.
    bool has_users, has_own;  // Whether the user gave any, and whether tiltlab added any.
    bool are_strict;          // They make warnings into errors.
    const char *path_options; // Each is followed by paths, in the same word or in the next.
} build_flags;

// `users` is NULL or the start of `all`, which is NULL for the language's `usual` ones. Where
// tiltlab has added some, the user's that make warnings into errors are left out: the source has
// met them in its plain build, and the additions may draw other warnings.
build_flags build_flags_read(const char *all, const char *users, const char *usual,
                             const char *path_options);
void build_flags_free(build_flags *self);

bool build_flags_hold(const build_flags *self, const char *start_of_word);

#endif
