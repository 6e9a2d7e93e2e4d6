// A problem that is given as programs and files, as a problem.
#ifndef PROBLEM_FORMATS_FOLDER_FOLDER_H
#define PROBLEM_FORMATS_FOLDER_FOLDER_H

#include "problem/opening/open.h"

// Everything in it is borrowed for as long as the problem is open.
typedef struct {
    const char *folder; // NULL when the parts below are all there is.
    const char *name;   // What the user called the folder.

    // These replace the folder's own. Each may be NULL.
    const char *reference, *validator, *checker;
    char *const *generators;

    char *const *includes; // Folders of headers for every program.
    comparison compared;
    const char *family;   // Only the generator of this name, and no fixed cases.
    const char *tested;   // A program that is not to be compared with itself.
    double time_limit;    // If above zero, references get at least this long.
    int landlock_version; // With which the programs that lie in a collection are confined.

    // A saved input that is legal only without its trailing blanks, or with a last line feed, is
    // changed so. Otherwise programs get it as it is.
    bool mends_inputs;

    // For checking the problem itself: answers come from the first reference alone, so that the
    // others can be tested against it, and even its crash on a grown case is the problem's fault.
    bool is_audited;
} folder_request;

// Reads names and settings, and builds nothing yet. Close the problem even if this fails.
static inline bool problem_of_folder(problem_model *problem, const folder_request *r,
                                     tl_error *error) {
    return problem_open(
        problem,
        &(problem_options){.folder = r->folder,
                           .name = r->name,
                           .reference = r->reference,
                           .validator = r->validator,
                           .checker = r->checker,
                           .generators = r->generators,
                           .includes = r->includes,
                           .compared = r->compared,
                           .family = r->family,
                           .landlock_version = r->landlock_version,
                           .use = {r->tested, r->time_limit, r->mends_inputs, r->is_audited}},
        error);
}

#endif
