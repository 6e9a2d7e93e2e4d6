#include "cases/spec/edit/sketch/dropping.h"

#include "base/memory.h"
#include "cases/spec/edit/sketch/bequests.h"
#include "cases/spec/edit/sketch/edges.h"

#include <string.h>

typedef struct {
    case_axis *axis;
    const bool *goes;
    size_t *before; // How many go before each item, and before the end.
    size_t *onto;   // NULL, or the item that each is merged with.
    const sketched_graph *graph;
    const bool *edge_goes; // Where the edges lie along this very axis, as in a tree.
} dropping;

// The number that names the first item.
static int64_t first_of(const spec_plan *plan, const quantity *index) {
    for (size_t i = 0; i < index->constraints.count; i++) {
        const spec_rule *rule = plan->constraints[index->constraints.items[i]].rule;
        if (rule->kind == RULE_GRAPH || rule->kind == RULE_PERMUTATION)
            return rule->first;
    }
    return plan->box[index->number].low > 0;
}

static bool item_named(const case_axis *axis, int64_t first, const spec_cell *cell, size_t *item) {
    *item = (size_t)cell->number - (size_t)first;
    return cell->number >= first && *item < axis->length;
}

static const quantity *next_index(const case_axis *axis, const quantity *after) {
    const spec_plan *plan = axis->plan;
    for (size_t i = after ? after->number + 1 : 0; i < plan->spec->variable_count; i++)
        if (is_index_on(axis, &plan->quantities[i]))
            return &plan->quantities[i];
    return NULL;
}

static bool lies_along(const case_axis *axis, const quantity *index) {
    return index->list->parent == axis->home &&
           count_of_list(axis->plan, index->list) == axis->count;
}

// In a list of parents, the children of a vertex that goes pass to its parent.
static void follow_pointers(const dropping *job, const cell_list *column, int64_t first) {
    size_t skipped = job->axis->length - column->count, item = 0;
    for (size_t row = 0; row < column->count && column->count <= job->axis->length; row++)
        if (item_named(job->axis, first, column->cells[row], &item) && job->goes[item] &&
            item >= skipped && item - skipped < row)
            *column->cells[row] = *column->cells[item - skipped];
}

static bool is_parent(const quantity *index) {
    for (size_t i = 0; i < index->live_count; i++)
        if (index->heeds[i].is_upper && index->heeds[i].limit->operation != EXPR_VALUE &&
            index->heeds[i].limit->operation != EXPR_LENGTH)
            return !index->constraints.count;
    return false;
}

// The start of a range moves on to the next item that stays, and anything else back to the last.
static void renumber(const dropping *job, const quantity *index) {
    case_axis *axis = job->axis;
    int64_t first = first_of(axis->plan, index);
    g_auto(cell_list) column = cells_below(&axis->place, axis->home, index);
    if (lies_along(axis, index) && is_parent(index))
        follow_pointers(job, &column, first);
    for (size_t i = 0, item = 0; i < column.count; i++) {
        spec_cell *cell = column.cells[i];
        if (item_named(axis, first, cell, &item)) {
            item = job->onto ? job->onto[item] : item;
            size_t back = job->goes[item] && !index->opens_range && item > job->before[item];
            cell->number = first + (int64_t)(item - job->before[item] - back);
        } else if (cell->number >= first) {
            cell->number -= (int64_t)job->before[axis->length];
        }
    }
}

static bool holds_edges(const dropping *job, const follower *along) {
    return job->edge_goes && along->rows->count == job->graph->ends[0].count &&
           (along->skipped || along->list == job->graph->members[0]->list ||
            along->list == job->graph->members[1]->list);
}

static void remove_rows(void *context, const follower *along) {
    const dropping *job = context;
    size_t kept = 0, width = along->list->width;
    bool by_edges = holds_edges(job, along);
    for (size_t row = 0; row < along->rows->count; row++)
        if (!(by_edges ? job->edge_goes[row] : row_goes(along, job->goes, row)))
            memmove(along->rows->cells + kept++ * width, along->rows->cells + row * width,
                    width * sizeof(spec_cell));
    along->rows->count = kept;
}

// Rows of a list that has an axis of its own. False if it has none.
static bool drop_rows(case_axis *axis, const spec_list *list, bool *marked, size_t count) {
    case_axis other;
    if (!axis_of_list(axis->plan, &axis->place, list, &other) || other.count == axis->count ||
        other.length != count)
        return false;
    drop_items(&other, marked, DROP_PLAINLY);
    return true;
}

typedef struct {
    const dropping *job;
    const quantity *index;
    int depth;
    bool *marked;
} cutting;

static bool mark_if_naming(void *context, spec_place *place) {
    const cutting *cut = context;
    size_t item = 0;
    if (item_named(cut->job->axis, first_of(cut->job->axis->plan, cut->index),
                   spec_row_at(place, cut->index->list) + cut->index->slot, &item) &&
        cut->job->goes[item])
        cut->marked[place->row[cut->depth]] = true;
    return true;
}

static bool cut_rows(const dropping *job) {
    case_axis *axis = job->axis;
    bool has_cut = false;
    for (const quantity *index = NULL; (index = next_index(axis, index));) {
        const spec_list *list = repeating_list(index);
        if (list->parent != axis->home)
            continue;
        size_t count = spec_row_at(&axis->place, axis->home)[list->slot].rows->count;
        g_autofree bool *marked = tl_allocate(count + 1, sizeof *marked);
        spec_each_row(&axis->place, axis->home, index->list, mark_if_naming,
                      &(cutting){job, index, list->depth, marked});
        has_cut |= drop_rows(axis, list, marked, count);
    }
    return has_cut;
}

int64_t rank_indices(case_axis *axis) {
    g_autofree cell_list *columns = tl_allocate(axis->plan->quantity_count, sizeof *columns);
    size_t count = 0;
    int64_t first = 1, highest = 0;
    for (const quantity *index = NULL; (index = next_index(axis, index)); count++) {
        columns[count] = cells_below(&axis->place, axis->home, index);
        first = MIN(first, first_of(axis->plan, index));
    }
    rank_numbers(columns, count, first);
    for (size_t i = 0; i < count; i++) {
        for (size_t at = 0; at < columns[i].count; at++)
            highest = MAX(highest, columns[i].cells[at]->number + 1 - first);
        cell_list_free(&columns[i]);
    }
    return highest;
}

bool find_unnamed(case_axis *axis, bool *goes) {
    memset(goes, true, axis->length);
    for (const quantity *index = NULL; (index = next_index(axis, index));) {
        g_auto(cell_list) column = cells_below(&axis->place, axis->home, index);
        for (size_t i = 0, item = 0; i < column.count; i++)
            if (item_named(axis, first_of(axis->plan, index), column.cells[i], &item))
                goes[item] = false;
    }
    return next_index(axis, NULL);
}

size_t usual_manner(case_axis *axis) {
    g_auto(sketched_graph) graph = {0};
    if (graph_on_axis(axis, true, &graph))
        return graph.rule->traits & GRAPH_CONNECTED ||
                       count_of_list(axis->plan, graph.rule->over) == axis->count
                   ? DROP_FOLLOWING
                   : DROP_CUTTING;
    const quantity *index = next_index(axis, NULL);
    return index && lies_along(axis, index) && !is_parent(index) && !next_index(axis, index)
               ? DROP_RANKING
               : DROP_FOLLOWING;
}

// Ranking a permutation together with a query's index would leave gaps in it.
static void rank_values(case_axis *axis, const quantity *index) {
    g_auto(cell_list) column = cells_below(&axis->place, axis->home, index);
    rank_numbers(&column, 1, first_of(axis->plan, index));
}

static bool is_ranked(const dropping *job, const quantity *index, size_t manner) {
    bool is_edge =
        job->graph && (index == job->graph->members[0] || index == job->graph->members[1]);
    return lies_along(job->axis, index) && !is_edge &&
           (manner == DROP_RANKING || (manner > DROP_PLAINLY && index->constraints.count));
}

static void remove_items(dropping *job, size_t manner) {
    case_axis *axis = job->axis;
    g_autofree size_t *before = job->before = tl_allocate(axis->length + 1, sizeof *before);
    for (size_t item = 0; item < axis->length; item++)
        before[item + 1] = before[item] + job->goes[item];
    for (const quantity *index = NULL; manner != DROP_PLAINLY && (index = next_index(axis, index));)
        if (!is_ranked(job, index, manner))
            renumber(job, index);
    carry_markers(axis, job->goes);
    each_follower(axis, remove_rows, job);
    change_count(axis, -(int64_t)before[axis->length]);
    for (const quantity *index = NULL; (index = next_index(axis, index));)
        if (is_ranked(job, index, manner))
            rank_values(axis, index);
}

bool drop_items(case_axis *axis, bool *goes, size_t manner) {
    dropping job = {axis, goes};
    g_auto(sketched_graph) edges = {0};
    if (manner != DROP_PLAINLY && graph_on_axis(axis, false, &edges) &&
        edges.rule->traits & GRAPH_CONNECTED)
        spare_bridges(&edges, goes);
    if ((manner == DROP_CUTTING && !cut_rows(&job)) ||
        (manner == DROP_RANKING && !next_index(axis, NULL)) ||
        (manner >= DROP_RAISING && !bequeath(axis, goes, manner - DROP_RAISING)))
        return false;
    g_auto(sketched_graph) graph = {0};
    g_autofree size_t *onto = NULL;
    g_autofree bool *edge_goes = NULL;
    if (manner != DROP_PLAINLY && graph_on_axis(axis, true, &graph)) {
        job.graph = &graph;
        job.onto = onto = tl_allocate(axis->length, sizeof *onto);
        edge_goes = tl_allocate(graph.ends[0].count + 1, sizeof *edge_goes);
        merge_vertices(&graph, goes, onto, edge_goes);
        if (!drop_rows(axis, graph.rule->over, edge_goes, graph.ends[0].count))
            job.edge_goes = edge_goes;
    }
    remove_items(&job, manner);
    return true;
}

bool drop_run(case_axis *axis, size_t first, size_t count, size_t manner) {
    if (axis->length > MOST_BYTES)
        return false;
    g_autofree bool *goes = tl_allocate(axis->length + 1, sizeof *goes);
    memset(goes + first, true, MIN(count, axis->length - first));
    return drop_items(axis, goes, manner);
}
