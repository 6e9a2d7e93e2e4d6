// Follows up the cases that got furthest. libFuzzer spreads its effort over the whole corpus, which
// suits a million runs a second; a program in a process of its own gets a few hundred.
//
// A lead is the case that first took an edge, or that took it most often. As in FairFuzz (Lemieux
// and Sen, 2018), the rarest lead is probed for the parts that it does not need, and then those are
// drawn anew all at once: the conditions that were met stay met, and the next one is tried.
#ifndef JUDGE_GUIDED_BEST_CASES_H
#define JUDGE_GUIDED_BEST_CASES_H

#include "base/random.h"
#include "runner/watching/coverage.h"
#include "system/memo.h"

typedef struct lead lead;

// Starts as `{0}`. Threads share one, under a lock.
typedef struct {
    lead *items;
    size_t count;
    memo places; // By edge: its first lead, which the other follows.
} leads;

typedef struct {
    size_t from, to;
} part_range;

// One try on a lead. Starts as `{0}` and may be used for many.
typedef struct {
    tl_text parent;
    bool *marked; // For each of `parts`. With no parts any mutation will do,
    size_t parts;
    size_t focus; // and this is the last part that is known to be needed, or 0.
    bool drops;   // The marked parts, which are otherwise drawn anew.

    size_t lead;
    uint64_t edition; // Of the lead.
    part_range probed;
} errand;

// False if there is no lead yet.
bool leads_choose(leads *all, dice *random, errand *next);

typedef struct {
    const coverage *counted;
    tl_span entry;
    size_t parts; // May be 0.
} traced_case;

// For the case that the errand led to, or NULL if there was none.
void leads_report(leads *all, errand *done, const traced_case *made);

void leads_note(leads *all, const traced_case *made); // For every one.

void leads_free(leads *all);
void errand_free(errand *self);

#endif
