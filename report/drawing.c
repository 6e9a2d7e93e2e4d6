#include "report/drawing.h"

#include "base/translation.h"

#include <math.h>
#include <string.h>

// A result may have been edited, so these hold here too.
enum { MOST_VERTICES = 20, MOST_EDGES = 40, MOST_SHADES = 6 };
enum { RADIUS = 13, COLUMN = 44, ROW = 58, MARGIN = 44, BEND = 26 };

typedef struct {
    double x, y;
} point;

typedef struct {
    int count, edge_count, first;
    int ends[MOST_EDGES][2]; // From 0.
    point places[MOST_VERTICES];
    bool is_placed[MOST_VERTICES];
    int leaves;
} drawn_graph;

static bool read_graph(const json_object *figure, drawn_graph *graph) {
    const json_object *edges = json_member(figure, KEY_EDGES);
    if (json_count(figure, KEY_VERTICES) > MOST_VERTICES || json_length(edges) > MOST_EDGES)
        return false;
    *graph = (drawn_graph){(int)json_count(figure, KEY_VERTICES), (int)json_length(edges),
                           json_number(figure, KEY_FIRST_VERTEX) > 0};
    for (int i = 0; i < 2 * graph->edge_count; i++) {
        double end =
            json_number(json_item(edges, (size_t)i / 2), i % 2 ? KEY_TO : KEY_FROM) - graph->first;
        if (!(end >= 0 && end < graph->count))
            return false;
        graph->ends[i / 2][i % 2] = (int)end;
    }
    return graph->count > 0;
}

// Leaves stand side by side, and a parent above the middle of its children.
static void place_subtree(drawn_graph *graph, int vertex, int depth) { // NOLINT(misc-no-recursion)
    double left = -1, right = -1;
    graph->is_placed[vertex] = true;
    for (int i = 0; i < 2 * graph->edge_count; i++) {
        int child = graph->ends[i / 2][1 - i % 2];
        if (graph->ends[i / 2][i % 2] != vertex || graph->is_placed[child])
            continue;
        place_subtree(graph, child, depth + 1);
        right = graph->places[child].x;
        left = left < 0 ? right : left;
    }
    graph->places[vertex] =
        (point){left < 0 ? COLUMN * graph->leaves++ : (left + right) / 2, depth * ROW};
}

// Returns whether it is a tree. On a circle, no straight edge runs through a third vertex.
static bool place_vertices(drawn_graph *graph) {
    place_subtree(graph, 0, 0);
    bool is_tree = graph->edge_count == graph->count - 1;
    for (int i = 0; i < graph->count; i++)
        is_tree &= graph->is_placed[i];
    double radius = graph->count > 1 ? fmax(ROW, graph->count * (COLUMN + 10) / (2 * M_PI)) : 0;
    for (int i = 0; i < graph->count && !is_tree; i++)
        graph->places[i] = (point){radius * sin(2 * M_PI * i / graph->count),
                                   -radius * cos(2 * M_PI * i / graph->count)};
    return is_tree;
}

static point along(point from, point to, double distance) {
    double length = hypot(to.x - from.x, to.y - from.y);
    return length > 0 ? (point){from.x + (to.x - from.x) * distance / length,
                                from.y + (to.y - from.y) * distance / length}
                      : (point){from.x, from.y - distance};
}

// Of the edges between the same two vertices: how many there are, and how many come before it.
static int count_twins(const drawn_graph *graph, int edge, int *before) {
    const int *own = graph->ends[edge];
    int count = 0;
    for (int i = 0; i < graph->edge_count; i++) {
        *before = i == edge ? count : *before;
        count += MIN(own[0], own[1]) == MIN(graph->ends[i][0], graph->ends[i][1]) &&
                 MAX(own[0], own[1]) == MAX(graph->ends[i][0], graph->ends[i][1]);
    }
    return count;
}

// These two return the place for its label. A loop points away from the middle.
static point draw_loop(tl_text *path, point at, int before) {
    point outward = along(at, (point){2 * at.x, 2 * at.y}, 1);
    double x = outward.x - at.x, y = outward.y - at.y, reach = 40 + 10 * MIN(before, 2),
           side = reach / 2;
    point first = {at.x + reach * x - side * y, at.y + reach * y + side * x},
          second = {at.x + reach * x + side * y, at.y + reach * y - side * x};
    point from = along(at, first, RADIUS), to = along(at, second, RADIUS);
    tl_text_format(path, "M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0f", from.x, from.y, first.x,
                   first.y, second.x, second.y, to.x, to.y);
    return (point){at.x + 0.82 * reach * x, at.y + 0.82 * reach * y};
}

// Off the middle, where the diagonals of a circle all cross.
static point draw_edge(tl_text *path, point from, point to, double bend) {
    double length = hypot(to.x - from.x, to.y - from.y), share = 0.42;
    point pull = {(from.x + to.x) / 2 + bend * (to.y - from.y) / length,
                  (from.y + to.y) / 2 - bend * (to.x - from.x) / length};
    point start = along(from, pull, RADIUS), end = along(to, pull, RADIUS);
    tl_text_format(path, "M%.0f %.0fQ%.0f %.0f %.0f %.0f", start.x, start.y, pull.x, pull.y, end.x,
                   end.y);
    double first = (1 - share) * (1 - share), last = share * share, middle = 1 - first - last;
    return (point){first * start.x + middle * pull.x + last * end.x,
                   first * start.y + middle * pull.y + last * end.y};
}

static void draw_edges(page *out, const drawn_graph *graph, const json_object *figure) {
    point labels[MOST_EDGES];
    for (int i = 0; i < graph->edge_count; i++) {
        int from = graph->ends[i][0], to = graph->ends[i][1], before = 0,
            twins = count_twins(graph, i, &before);
        tl_text_format(&out->html, "<path class=\"%s\" d=\"",
                       json_is_true(figure, KEY_DIRECTED) ? "directed" : "edge");
        labels[i] =
            from == to ? draw_loop(&out->html, graph->places[from], before)
                       : draw_edge(&out->html, graph->places[from], graph->places[to],
                                   (from < to ? BEND : -BEND) * (before - (twins - 1) / 2.0) * 1.4);
        page_markup(out, "\"/>");
    }
    for (int i = 0; i < graph->edge_count; i++) {
        g_autofree char *tag =
            string_format("text class=\"weight\" x=\"%.0f\" y=\"%.0f\"", labels[i].x, labels[i].y);
        const json_object *edge = json_item(json_member(figure, KEY_EDGES), (size_t)i);
        if (json_member(edge, KEY_TEXT))
            page_element(out, tag, json_string(edge, KEY_TEXT));
    }
}

static void add_graph(page *out, const json_object *figure) {
    drawn_graph graph;
    if (!read_graph(figure, &graph))
        return;
    bool is_tree = place_vertices(&graph);
    point least = graph.places[0], most = least;
    for (const point *at = graph.places; at < graph.places + graph.count; at++) {
        least = (point){fmin(least.x, at->x), fmin(least.y, at->y)};
        most = (point){fmax(most.x, at->x), fmax(most.y, at->y)};
    }
    double margin = is_tree ? 2 * RADIUS : MARGIN + RADIUS, width = most.x - least.x + 2 * margin;
    page_markup(out, "<figure>");
    page_element(out, "figcaption",
                 !json_is_true(figure, KEY_DECLARED)
                     ? _("The input, if its pairs are the edges of a graph")
                 : is_tree ? _("The input's tree, with its first vertex on top")
                           : _("The input's graph"));
    tl_text_format(&out->html,
                   "<div><svg aria-hidden=\"true\" viewBox=\"%.0f %.0f %.0f %.0f\" width=\"%.0f\">",
                   least.x - margin, least.y - margin, width, most.y - least.y + 2 * margin, width);
    draw_edges(out, &graph, figure);
    for (int i = 0; i < graph.count; i++)
        tl_text_format(&out->html,
                       "<g class=\"vertex\" transform=\"translate(%.0f,%.0f)\"><circle "
                       "r=\"%d\"/><text>%d</text></g>",
                       graph.places[i].x, graph.places[i].y, RADIUS, i + graph.first);
    page_markup(out, "</svg></div></figure>\n");
}

// Where there are few kinds of cell, each has a shade, and what stands for an empty one has none.
static void add_grid(page *out, const json_object *figure) {
    const json_object *rows = json_member(figure, KEY_ROWS);
    g_auto(string_list) kinds = {0};
    JSON_EACH (row, rows)
        JSON_EACH (cell, row)
            if (kinds.count <= MOST_SHADES && !words_hold(". 0", string_span(json_text(cell))))
                list_add_once(&kinds, json_text(cell));
    page_markup(out, "<figure>");
    page_say(out, "figcaption", _("The grid %s, with rows and columns from 1"),
             json_string(figure, KEY_NAME));
    page_markup(out, "<div><table><tr><th>");
    for (size_t column = 0; column < json_length(json_item(rows, 0)); column++)
        page_say(out, "th", "%zu", column + 1);
    for (size_t row = 0; row < json_length(rows); row++) {
        tl_text_format(&out->html, "<tr><th>%zu", row + 1);
        JSON_EACH (cell, json_item(rows, row)) {
            size_t shade = list_place(&kinds, json_text(cell));
            g_autofree char *tag = shade < kinds.count && kinds.count <= MOST_SHADES
                                       ? string_format("td class=\"shade%zu\"", shade)
                                       : NULL;
            page_element(out, tag ? tag : "td", json_text(cell));
        }
    }
    page_markup(out, "</table></div></figure>\n");
}

void page_drawings(page *out, const json_object *drawings) {
    if (json_length(drawings) == 0)
        return;
    page_markup(out, "<div class=\"drawings\">");
    JSON_EACH (figure, drawings)
        (json_member(figure, KEY_ROWS) ? add_grid : add_graph)(out, figure);
    page_markup(out, "</div>\n");
}
