// BFS a level at a time over one packed array of 16-bit neighbours, a seventh of the lists' size.
//
// A loop over a vertex's neighbours ends at a point that no processor can guess. So a level first
// copies all its vertices' neighbours into one row, eight at a time, and then sifts that row in a
// single loop with no branch in it.
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"

#include <string.h>

enum { BLOCK = 8 };

typedef struct {
    uint32_t starts[TL_GRAPH_VERTICES + 2];
    uint16_t neighbours[2 * TL_GRAPH_EDGES + BLOCK];
    uint16_t candidates[2 * TL_GRAPH_EDGES + BLOCK];
    uint16_t queue[TL_GRAPH_VERTICES + 1];
    uint8_t unseen[TL_GRAPH_VERTICES + 1];
} workspace;

// A counting sort. Afterwards a vertex's neighbours lie from its start to that of the next.
static void pack(const tl_graph *graph, workspace *work) {
    size_t edges = (size_t)graph->edge_count, vertices = (size_t)graph->vertex_count;
    uint16_t *ranks = work->candidates; // Of each end of an edge, among those at its vertex.
    memset(work->starts, 0, (vertices + 2) * sizeof *work->starts);
    for (size_t i = 0; i < edges; i++) {
        tl_edge edge = graph->edges[i];
        uint32_t first = work->starts[edge.from + 1], second = work->starts[edge.to + 1];
        work->starts[edge.from + 1] = first + 1;
        work->starts[edge.to + 1] = second + 1;
        ranks[2 * i] = (uint16_t)first;
        ranks[2 * i + 1] = (uint16_t)second;
    }
    uint32_t total = 0;
    for (size_t vertex = 1; vertex <= vertices + 1; vertex++)
        work->starts[vertex] = total += work->starts[vertex];
    for (size_t i = 0; i < edges; i++) {
        tl_edge edge = graph->edges[i];
        uint32_t first = work->starts[edge.from] + ranks[2 * i],
                 second = work->starts[edge.to] + ranks[2 * i + 1];
        work->neighbours[first] = edge.to;
        work->neighbours[second] = edge.from;
    }
}

static size_t gather(workspace *work, size_t head, size_t tail) {
    size_t count = 0;
    for (; head < tail; head++) {
        uint32_t start = work->starts[work->queue[head]],
                 degree = work->starts[work->queue[head] + 1] - start;
        uint32_t copied = 0;
        do
            memcpy(work->candidates + count + copied, work->neighbours + start + copied,
                   BLOCK * sizeof(uint16_t));
        while ((copied += BLOCK) < degree);
        count += degree;
    }
    return count;
}

static size_t sift(workspace *work, const uint16_t *candidates, size_t count, size_t tail) {
    for (size_t i = 0; i < count; i++) {
        uint16_t vertex = candidates[i];
        size_t fresh = work->unseen[vertex];
        work->unseen[vertex] = 0;
        work->queue[tail] = vertex;
        tail += fresh;
    }
    return tail;
}

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_graph *graph = input;
    workspace *work = call->scratch;
    size_t vertices = (size_t)graph->vertex_count, head = 0, tail = 1;
    pack(graph, work);
    memset(work->unseen, 1, vertices + 1);
    work->queue[0] = 1;
    work->unseen[1] = 0;
    int distance = 0;
    // The graph is connected, so the level that fills the queue is the last, and need not be
    // expanded.
    for (; tail < vertices; distance++) {
        size_t end = tail;
        const uint32_t *starts = &work->starts[work->queue[head]];
        if (end - head == 1)
            tail = sift(work, work->neighbours + starts[0], starts[1] - starts[0], tail);
        else
            tail = sift(work, work->candidates, gather(work, head, end), tail);
        head = end;
    }
    uint16_t lowest = UINT16_MAX;
    for (size_t i = head; i < tail; i++)
        lowest = work->queue[i] < lowest ? work->queue[i] : lowest;
    tl_hide_and_seek_answer(answer, lowest, distance, (int)(tail - head));
}

const tl_solver tl_graph_compact = {
    .name = "compact",
    .summary = N_("branch-free BFS by levels over one packed array of neighbours"),
    .solve = solve,
    .scratch_size = sizeof(workspace),
};
