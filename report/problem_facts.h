// What the report may ask about a built-in problem, since it knows none itself.
#ifndef REPORT_PROBLEM_FACTS_H
#define REPORT_PROBLEM_FACTS_H

#include "system/json.h"
#include "tiltlab/story.h"

typedef enum {
    NO_PLAY,
    RIGHT_PLAY,
    PRINTED_ROUTE, // That which the output spells out.
    WRONG_PLAY,    // One that has the output's result, and breaks a rule.
} play_kind;

typedef struct {
    tl_span text;
    const json_object *faults; // That it is known to come from: a list of names and ways, or NULL.
} wrong_output;

// `problem` is a problem's number. Texts are in the language in use, and NULL for what is unknown.
typedef struct {
    const char *(*title)(const char *problem);
    const char *(*summary)(const char *problem, const char *solver_or_fault);
    const char *(*advice)(const char *problem, const char *fault);
    // Tells the right play, or the one behind an output if that is not NULL.
    play_kind (*tell)(const char *problem, tl_span input, const wrong_output *output,
                      tl_story *story);
} problem_facts;

#endif
