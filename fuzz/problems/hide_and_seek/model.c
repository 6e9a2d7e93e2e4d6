#include "fuzz/problems/hide_and_seek/model.h"

enum { NONE = -1 };

// Built backwards, so that each list is in the order of the input.
static void link_up(graph_model *game, const tl_graph *graph, const mistake_set *mistakes) {
    for (int vertex = 1; vertex <= graph->vertex_count; vertex++)
        game->first_link[vertex] = game->distances[vertex] = NONE;
    int edges = makes(mistakes, TREE_ASSUMED) ? graph->vertex_count - 1 : graph->edge_count;
    for (int link = 2 * edges - 1; link >= 0; link--) {
        tl_edge edge = graph->edges[link / 2];
        if (link % 2 && makes(mistakes, DIRECTED_EDGES))
            continue;
        int from = link % 2 ? edge.to : edge.from;
        game->link_target[link] = edge.from + edge.to - from;
        game->next_link[link] = game->first_link[from];
        game->first_link[from] = link;
    }
}

static void search_depth_first(graph_model *game) {
    game->waiting[0] = 1;
    for (int depth = 0; depth >= 0;) {
        int *link = &game->first_link[game->waiting[depth]];
        if (*link == NONE) {
            depth--;
            continue;
        }
        int next = game->link_target[*link];
        *link = game->next_link[*link];
        if (game->distances[next] == NONE) {
            game->waiting[++depth] = next;
            game->distances[next] = depth;
        }
    }
}

// Returns the length of the queue. A vertex that is marked too late enters it by every edge from
// the level before, though it is expanded only once.
static int search_breadth_first(graph_model *game, const mistake_set *mistakes) {
    int tail = 1;
    game->waiting[0] = 1;
    for (int head = 0; head < tail; head++) {
        int vertex = game->waiting[head], onward = game->distances[vertex] + 1;
        for (int link = game->first_link[vertex]; link != NONE; link = game->next_link[link]) {
            int *known = &game->distances[game->link_target[link]];
            if (*known == NONE || (makes(mistakes, MARKED_TOO_LATE) && *known == onward)) {
                *known = onward;
                game->waiting[tail++] = game->link_target[link];
            }
        }
        game->first_link[vertex] = NONE;
    }
    return tail;
}

static void sum_up(const graph_model *game, int vertices, int queued, const mistake_set *mistakes,
                   tl_answer *answer) {
    bool by_queue = makes(mistakes, FIRST_FOUND) || makes(mistakes, MARKED_TOO_LATE);
    int best = 0, distance = NONE, count = 0;
    for (int i = 0; i < (by_queue ? queued : vertices - (makes(mistakes, LAST_VERTEX_SKIPPED)));
         i++) {
        int vertex = by_queue ? game->waiting[i] : i + 1;
        if (game->distances[vertex] > distance) {
            best = vertex;
            distance = game->distances[vertex];
            count = makes(mistakes, COUNT_NOT_RESET) && distance > 1 ? count : 0;
        }
        if (game->distances[vertex] != distance)
            continue;
        count++;
        if (makes(mistakes, HIGHEST_NUMBER) || (makes(mistakes, MARKED_TOO_LATE) && vertex < best))
            best = vertex;
    }
    tl_hide_and_seek_answer(answer, best, distance + (makes(mistakes, DISTANCE_FROM_ONE)), count);
}

void hide_and_seek_model_solve(const tl_call *call, const mistake_set *mistakes, const void *input,
                               tl_answer *answer) {
    const tl_graph *graph = input;
    graph_model *game = call->scratch;
    link_up(game, graph, mistakes);
    game->distances[1] = 0;
    int queued = 0;
    if (makes(mistakes, DEPTH_FIRST))
        search_depth_first(game);
    else
        queued = search_breadth_first(game, mistakes);
    if (makes(mistakes, START_UNMARKED))
        game->distances[1] = 2; // Its first neighbour finds it again.
    sum_up(game, graph->vertex_count, queued, mistakes, answer);
}
