// The programs that `judge` or `bench` is given, each with the request that builds it.
#ifndef CLI_OPTIONS_ENTRANTS_H
#define CLI_OPTIONS_ENTRANTS_H

#include "cli/options/options.h"
#include "judge/grade/class.h"
#include "problem/problem.h"

// Starts as `{0}`, or with the first two.
typedef struct {
    const known_program *known; // See class_request.
    size_t known_count;
    submissions handed_in;
    program_request *requests; // One for each of those.
    string_list hidden;        // The teacher's files, and all the students'.
} entrants;

typedef enum { CONFINE_ALL, CONFINE_CLASSES } confining;

// From `paths` and the command after "--". Says what it passes over.
bool entrants_gather(const options *given, const problem_model *problem, char *const *paths,
                     confining which, entrants *found, tl_error *error);
void entrants_free(entrants *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(entrants, entrants_free)

#endif
