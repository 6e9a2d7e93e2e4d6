// The search from vertex 1 layer by layer: a row for each distance, and the lowest vertices first.
#include "base/album.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/translation.h"
#include "solver/hide_and_seek/parts.h"

enum { ROWS = 7, VERTICES_A_ROW = 9, HIDDEN = -1 };

typedef struct {
    const tl_graph *graph;
    const int *distances;
    int farthest, last; // The answer's vertex and its distance.
    int widest;
    int sizes[TL_GRAPH_VERTICES], shown[TL_GRAPH_VERTICES]; // By distance.
    int way[TL_GRAPH_VERTICES];                             // To the answer, by distance.
    int places[TL_GRAPH_VERTICES + 1];                      // In its row, or HIDDEN.
} layout;

static void find_way(layout *plan, const graph_search *search) {
    plan->way[plan->last] = plan->farthest;
    for (int distance = plan->last; distance > 0; distance--) {
        int lowest = TL_GRAPH_VERTICES;
        for (const graph_link *link = search->neighbours[plan->way[distance]]; link;
             link = link->next)
            if (plan->distances[link->vertex] == distance - 1)
                lowest = lesser(lowest, link->vertex);
        plan->way[distance - 1] = lowest;
    }
}

// A row that is too long keeps a place for its vertex of the way, and ends with a count.
static void place_vertices(layout *plan) {
    for (int vertex = 1; vertex <= plan->graph->vertex_count; vertex++) {
        int distance = plan->distances[vertex], on_way = plan->way[distance];
        bool fits = plan->shown[distance] < VERTICES_A_ROW - (vertex < on_way);
        plan->places[vertex] = fits ? plan->shown[distance]++ : HIDDEN;
        plan->widest = greater(plan->widest, lesser(++plan->sizes[distance], VERTICES_A_ROW + 1));
    }
}

// Columns are half a vertex wide, so that every row is centred.
static spot place_in_row(const layout *plan, int distance, int place) {
    return (spot){distance,
                  2 * place + plan->widest - lesser(plan->sizes[distance], VERTICES_A_ROW + 1)};
}

static spot place_of(const layout *plan, int vertex) {
    return place_in_row(plan, plan->distances[vertex], plan->places[vertex]);
}

static void draw_edges(const layout *plan, picture *view) {
    bool drawn[ROWS * VERTICES_A_ROW][ROWS * VERTICES_A_ROW] = {{false}};
    for (const tl_edge *edge = plan->graph->edges;
         edge < plan->graph->edges + plan->graph->edge_count; edge++) {
        int from = lesser(edge->from, edge->to), to = greater(edge->from, edge->to);
        int from_row = plan->distances[from] - view->corner.row,
            to_row = plan->distances[to] - view->corner.row;
        if (plan->places[from] == HIDDEN || plan->places[to] == HIDDEN ||
            lesser(from_row, to_row) < 0 || greater(from_row, to_row) >= ROWS)
            continue;
        bool *was_drawn = &drawn[from_row * VERTICES_A_ROW + plan->places[from]]
                                [to_row * VERTICES_A_ROW + plan->places[to]];
        if (!*was_drawn)
            tl_picture_line(view, LOOK_EDGE, place_of(plan, from), place_of(plan, to));
        *was_drawn = true;
    }
}

static picture *draw(const layout *plan, int reached, int answer, tl_album *album) {
    picture *view = tl_album_add(album, lesser(plan->last + 1, ROWS), 2 * plan->widest - 1,
                                 place_of(plan, plan->way[reached]));
    view->is_graph = true;
    view->corner.row = clamped(reached - ROWS / 2, 0, plan->last + 1 - view->rows);
    album->is_cropped |= plan->last >= ROWS || plan->widest > VERTICES_A_ROW;
    draw_edges(plan, view);
    for (int vertex = 1; vertex <= plan->graph->vertex_count; vertex++) {
        int distance = plan->distances[vertex];
        mark_look look = vertex == answer      ? LOOK_ANSWER
                         : distance == reached ? LOOK_NEWEST
                         : distance < reached  ? LOOK_SEEN
                                               : LOOK_UNSEEN;
        if (plan->places[vertex] != HIDDEN)
            tl_picture_mark(view, look, place_of(plan, vertex), vertex);
    }
    for (int distance = view->corner.row; distance < view->corner.row + view->rows; distance++)
        if (plan->sizes[distance] > VERTICES_A_ROW)
            tl_picture_mark(view, LOOK_MORE, place_in_row(plan, distance, VERTICES_A_ROW),
                            plan->sizes[distance] - VERTICES_A_ROW);
    return view;
}

static void draw_answer(const layout *plan, tl_album *album) {
    picture *view = draw(plan, plan->last, plan->farthest, album);
    for (int distance = 0; distance < plan->last; distance++)
        tl_picture_line(view, LOOK_WAY, place_of(plan, plan->way[distance]),
                        place_of(plan, plan->way[distance + 1]));
    tl_text_format(&view->caption,
                   _("No vertex is farther. The lowest of the last row is %d, so the answer is %d "
                     "%d %d."),
                   plan->farthest, plan->farthest, plan->last, plan->sizes[plan->last]);
}

void tl_graph_illustrate(const tl_graph *graph, const graph_search *search, int farthest,
                         tl_album *album) {
    album->legend[LOOK_EDGE] = _("an edge");
    album->legend[LOOK_WAY] = _("a shortest way");
    album->legend[LOOK_UNSEEN] = _("not reached yet");
    album->legend[LOOK_SEEN] = _("reached before");
    album->legend[LOOK_NEWEST] = _("at this distance");
    album->legend[LOOK_ANSWER] = _("the answer's vertex");
    album->legend[LOOK_MORE] = _("so many more vertices");
    layout *plan = tl_allocate(1, sizeof *plan);
    plan->graph = graph;
    plan->distances = search->distances;
    plan->farthest = farthest;
    plan->last = search->distances[farthest];
    find_way(plan, search);
    place_vertices(plan);
    tl_text_add(&draw(plan, 0, 0, album)->caption, _("The search starts at vertex 1."));
    for (int distance = 1; distance <= plan->last; distance++)
        if (tl_album_keeps(album, distance, plan->last, 0))
            tl_text_format(&draw(plan, distance, 0, album)->caption,
                           P_("At distance %d the search reaches %d new vertex.",
                              "At distance %d the search reaches %d new vertices.",
                              plan->sizes[distance]),
                           distance, plan->sizes[distance]);
    draw_answer(plan, album);
    free(plan);
}
