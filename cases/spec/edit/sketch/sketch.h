// A sketch is a copy of a case that is edited with no regard for the rules. A legal case is then
// filled with the sketch as its guide.
#ifndef CASES_SPEC_EDIT_SKETCH_SKETCH_H
#define CASES_SPEC_EDIT_SKETCH_SKETCH_H

#include "cases/spec/generate/fill/fill.h"

// The cells of one quantity, in the order of the text.
typedef struct {
    spec_cell **cells;
    size_t count;
} cell_list;

cell_list cells_of(const spec_plan *plan, const spec_values *values, const quantity *asked);
// Only those below the row in hand of `within`.
cell_list cells_below(spec_place *place, const spec_list *within, const quantity *asked);
void cell_list_free(cell_list *list);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(cell_list, cell_list_free)

// A variable's value, a list's length, or a long number as far as it is known.
spec_number number_held(const quantity *asked, const spec_cell *cell);

// Visits each number, letter and token in the order of the text, until `visit` is false.
typedef bool part_visit(void *context, spec_place *place, const quantity *asked, spec_cell *cell);
void each_part(const spec_plan *plan, const spec_values *values, part_visit *visit, void *context);

typedef struct {
    uint64_t parts;
    spec_number counts;   // Their sum, since vertices take no room.
    uint64_t roughness;   // Digits that round numbers would not need.
    spec_number distance; // Of its values from the plainest.
    uint64_t signature;   // Not part of the order.
} case_weight;

case_weight weight_of(const spec_plan *plan, const spec_values *values);
bool is_lighter(const case_weight *one, const case_weight *other); // No series of them is endless.

// Where each quantity lies in a case, with some room around that. The caller frees it.
range *aims_around(const spec_plan *plan, const spec_values *values);

// Has a value that is said to be a sum follow that sum. No cell may be UNFILLED.
void follow_totals(const spec_plan *plan, spec_values *sketch);

// Replaces each of these numbers by its rank among them all, from `first` on.
void rank_numbers(const cell_list *lists, size_t count, int64_t first);

#endif
