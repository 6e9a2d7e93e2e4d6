// The fuzzing side of the hide-and-seek problem.
#include "base/translation.h"
#include "fuzz/features.h"
#include "fuzz/problems/hide_and_seek/model.h"
#include "fuzz/problems/hide_and_seek/parts.h"

static tl_size size_of(const void *input) {
    const tl_graph *graph = input;
    return (tl_size){graph->vertex_count, graph->edge_count};
}

static const char *size_objection(tl_size size) {
    if (size.rows < 2 || size.rows > TL_GRAPH_VERTICES || size.columns > TL_GRAPH_EDGES)
        return N_("a size is vertices (2 to 20000) by edges (up to 50000)");
    return size.columns < size.rows - 1 ? N_("that is too few edges for a connected graph") : NULL;
}

enum { BAND_VERTICES, BAND_SPARE_EDGES, BAND_DISTANCE, BAND_TIES, BAND_WINNER };

static void note_features(const void *input, const tl_answer *answer, uint8_t *features) {
    const tl_graph *graph = input;
    int vertex = answer->values[0], distance = answer->values[1], ties = answer->values[2];
    note_magnitude(features, BAND_VERTICES, graph->vertex_count);
    note_magnitude(features, BAND_SPARE_EDGES, graph->edge_count - graph->vertex_count + 1);
    note_magnitude(features, BAND_DISTANCE, distance);
    note_value(features, BAND_TIES, lesser(distance, 6) * 8 + lesser(ties, 7));
    note_value(features, BAND_WINNER,
               (vertex == 2) + 2 * (vertex == graph->vertex_count) + 4 * (ties > 1));
}

static const extreme_case EXTREMES[] = {
    {"widest-frontier", {20000, 19999}, .family = "star"},
    {"densest", {300, 50000}, .family = "uniform"},
    {0},
};

const problem_lab hide_and_seek_lab = {
    .folder = "hide_and_seek",
    .families = hide_and_seek_families,
    .faults = hide_and_seek_faults,
    .workloads = hide_and_seek_workloads,
    .extremes = EXTREMES,
    .full_size_every = 512,
    .size_of = size_of,
    .size_objection = size_objection,
    .mutate = hide_and_seek_mutate,
    .shrink = hide_and_seek_shrink,
    .note_features = note_features,
    .symmetry = N_("the edges are listed in reverse, or the other way round"),
    .symmetry_count = 3,
    .transform = hide_and_seek_transform,
    .traits = &hide_and_seek_traits_table,
    .solve_mistakenly = hide_and_seek_model_solve,
};
