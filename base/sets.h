// Disjoint sets of numbers (union-find). Each item has a parent, and a set's root is its own.
#ifndef BASE_SETS_H
#define BASE_SETS_H

// Makes a set of each of the items from 0 to `last`.
static inline void sets_start(int *parents, int last) {
    for (int item = 0; item <= last; item++)
        parents[item] = item;
}

static inline int sets_root(int *parents, int item) {
    while (parents[item] != item) {
        parents[item] = parents[parents[item]];
        item = parents[item];
    }
    return item;
}

// The lower of the two roots stays one.
static inline void sets_join(int *parents, int one, int other) {
    int first = sets_root(parents, one), second = sets_root(parents, other);
    parents[first > second ? first : second] = first > second ? second : first;
}

#endif
