// Follows up the cases that got furthest. libFuzzer spreads its effort over the whole corpus, which
// suits a million runs a second; a program in a process of its own gets a few hundred.
//
// An edge has two best cases: the one that first took it, and the one that took it most often. As
// in FairFuzz (Lemieux and Sen, 2018), the rarest is probed for the parts that it does not need,
// and then those are drawn anew all at once: the conditions that were met stay met, and the next
// one is tried.
#ifndef JUDGE_GUIDED_BEST_CASES_H
#define JUDGE_GUIDED_BEST_CASES_H

#include "base/random.h"
#include "runner/watching/coverage.h"
#include "system/memo.h"

typedef struct best_case best_case;

// Starts as `{0}`. Threads share one, under a lock.
typedef struct {
    best_case *items;
    size_t count;
    memo places; // By edge: the place of its first best case, which the other follows.
} best_cases;

typedef struct {
    size_t from, to;
} part_range;

// One try at changing a best case. Starts as `{0}` and may be used for many.
typedef struct {
    tl_text parent;
    bool *marked; // For each of `parts`. With no parts any mutation will do,
    size_t parts;
    size_t focus; // and this is the last part that is known to be needed, or 0.
    bool drops;   // The marked parts, which are otherwise drawn anew.

    size_t place;
    uint64_t edition; // Of the best case there.
    part_range probed;
} case_change;

// False if there is no best case yet.
bool best_cases_choose(best_cases *all, dice *random, case_change *next);

typedef struct {
    const coverage *counted;
    tl_span entry;
    size_t parts; // May be 0.
} traced_case;

// For the case that the change led to, or NULL if there was none.
void best_cases_report(best_cases *all, case_change *done, const traced_case *made);

void best_cases_note(best_cases *all, const traced_case *made); // For every one.

void best_cases_free(best_cases *all);
void case_change_free(case_change *self);

#endif
