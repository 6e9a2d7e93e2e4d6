// Takes items out of a case along an axis.
#ifndef CASES_SHRINKING_CUT_H
#define CASES_SHRINKING_CUT_H

#include "cases/shrinking/references.h"

typedef enum {
    CUT_PLAIN,
    CUT_RENUMBER, // References follow, and a permutation loses values instead of places.
    CUT_MERGE,    // The items are vertices, which merge with their neighbours.
    CUT_RESCUE,   // Letters that come once in a grid move to a cell that stays.
    CUT_REFUND    // A total, such as a knapsack's capacity, loses what the items took of it.
} cut_kind;

typedef struct {
    cut_kind kind;
    const references *names;
    size_t total, column; // For a refund: the token, and what is summed of the first strand's rows.
} cut_manner;

// `gone` has a flag for each item.
void axis_cut(const document *page, const axis *along, const cut_manner *manner, const bool *gone,
              patch_list *patches);

#endif
