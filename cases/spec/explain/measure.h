// Things that can be said of a case in its description's names, such as "K = N", "two A_i are
// equal" or "the sum of A >= 100".
#ifndef CASES_SPEC_EXPLAIN_MEASURE_H
#define CASES_SPEC_EXPLAIN_MEASURE_H

#include "cases/spec/explain/graphs.h"
#include "cases/spec/explain/relations.h"
#include "cases/spec/explain/sequences.h"
#include "cases/spec/explain/term.h"

// It holds of a case if it holds in some test or query of it.
typedef struct {
    enum {
        MEASURE_RELATION,    // Of `left` and `right`, at some row of `list` or at every one.
        MEASURE_BOUND,       // Likewise, `left` times `sign` is at least a number to be chosen.
        MEASURE_VALUES,      // `sequence`, of the values of `left`.
        MEASURE_ROWS,        // The same, of the whole rows of `list`.
        MEASURE_GRAPH,       // `graph_property`, of `graph`.
        MEASURE_ALTERNATIVE, // `list` is chosen.
    } kind;
    const spec_list *list;
    spec_term left, right;
    bool every;
    int sign; // Zero unless it is a bound.
    const number_relation *relation;
    const sequence_property *sequence;
    const graph_property *graph_property;
    described_graph graph;

    int cost;     // How far-fetched it is, from zero.
    bool is_size; // It speaks only of how long things are.
} spec_measure;

static const int64_t NOT_MEASURED = INT64_MIN;

// For a bound, the greatest that the case meets, or NOT_MEASURED. Otherwise 1 if it holds, or 0.
int64_t spec_measure_of(const spec_description *spec, const spec_measure *measure,
                        const spec_values *values);

// Appends a clause that says that it is at least `bound`.
void spec_measure_write(const spec_measure *measure, int64_t bound, tl_text *out);

#endif
