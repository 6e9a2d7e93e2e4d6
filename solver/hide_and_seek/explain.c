// The graph's layers: which vertices lie at each distance from vertex 1.
#include "base/memory.h"
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"

enum { LAYERS_AT_EACH_END = 5, VERTICES_TOLD = 12 };

static void tell_layer(const tl_graph *graph, const int *distances, int distance, tl_text *out) {
    int count = 0;
    tl_text_format(out, _("distance %d:"), distance);
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        if (distances[vertex] == distance && ++count <= VERTICES_TOLD)
            tl_text_format(out, " %d", vertex);
    tl_text_format(out, count > VERTICES_TOLD ? _(" ... (%d in all)\n") : "\n", count);
}

void tl_graph_explain(const tl_problem *problem, const void *input, const char *route,
                      tl_story *story) {
    (void)problem;
    (void)route;
    const tl_graph *graph = input;
    graph_search *search = tl_allocate(1, sizeof *search);
    tl_graph_search(graph, search);
    int layers = search->distances[search->queue[graph->vertex_count - 1]] + 1,
        untold = layers - 2 * LAYERS_AT_EACH_END;
    tl_answer answer;
    answer_from_distances(search->distances, graph->vertex_count, &answer);
    tl_text_format(&story->words,
                   _("The three numbers: vertex %d is the lowest of those farthest from vertex 1,\n"
                     "their distance is %d, and their number is %d.\n"),
                   answer.values[0], answer.values[1], answer.values[2]);
    if (story->album)
        tl_graph_illustrate(graph, search, answer.values[0], story->album);
    for (int distance = 0; distance < layers && !story->album; distance++) {
        if (untold < 2 || distance < LAYERS_AT_EACH_END || distance >= layers - LAYERS_AT_EACH_END)
            tell_layer(graph, search->distances, distance, &story->words);
        else if (distance == LAYERS_AT_EACH_END)
            tl_text_format(&story->words, _("... %d more layers ...\n"), untold);
    }
    free(search);
}
