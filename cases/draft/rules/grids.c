// Rules on a matrix or a grid of characters: markers, a border, corners, symmetry.
#include "cases/draft/rules/finders.h"

// Not translated below: the language of descriptions.

enum { MOST_SYMBOLS = 12, FEWEST_CELLS = 6 };

typedef struct {
    const field *column;
    size_t first; // The field's row in which it begins.
    size_t rows, columns;
} grid;

static int64_t cell_at(const grid *cells, size_t down, size_t across) {
    if (cells->column->type == FIELD_INTEGER)
        return cells->column->numbers[cells->first + down * cells->columns + across];
    return cells->column->texts[cells->first + down].data[across];
}

// Moves to the next one. False if its rows are not equally long.
static bool next_grid(grid *cells) {
    const field *column = cells->column;
    const group *rows = column->group;
    bool is_matrix = column->type == FIELD_INTEGER;
    size_t first = cells->first += cells->rows * (is_matrix ? cells->columns : 1);
    if (first == column->count)
        return false;
    size_t top = is_matrix ? rows->owners[first] : first;
    cells->rows = group_run_end(is_matrix ? rows->parent : rows, top) - top;
    cells->columns = is_matrix ? group_run_end(rows, first) - first : column->texts[first].length;
    for (size_t row = 0; row < cells->rows; row++) {
        size_t start = first + row * cells->columns;
        if (is_matrix ? start >= column->count || rows->owners[start] != top + row ||
                            group_run_end(rows, start) != start + cells->columns
                      : column->texts[first + row].length != cells->columns ||
                            column[1].numbers[first + row] != (int64_t)cells->columns)
            return false;
    }
    return cells->columns;
}

typedef struct {
    int64_t value;
    size_t here, total, fewest, most; // How often, in one grid.
} symbol;

typedef struct {
    symbol symbols[MOST_SYMBOLS];
    size_t symbol_count, grids, cells, longest_side;
    bool has_many_symbols;
    int64_t corner; // Of the first grid.
    bool has_border, has_inside, has_corners, is_symmetric, has_diagonal, has_corner_elsewhere;
} grids_seen;

static void count_symbol(grids_seen *seen, int64_t value) {
    symbol *found = seen->symbols;
    while (found < seen->symbols + seen->symbol_count && found->value != value)
        found++;
    seen->has_many_symbols |= found == seen->symbols + MOST_SYMBOLS;
    if (seen->has_many_symbols)
        return;
    if (found == seen->symbols + seen->symbol_count)
        seen->symbols[seen->symbol_count++] = (symbol){value, .fewest = seen->grids ? 0 : SIZE_MAX};
    found->here++;
}

static void see_grid(grids_seen *seen, const grid *cells) {
    size_t last_row = cells->rows - 1, last_column = cells->columns - 1;
    if (!seen->grids)
        seen->corner = cell_at(cells, 0, 0);
    seen->is_symmetric &= cells->rows == cells->columns;
    seen->has_diagonal &= cells->rows == cells->columns;
    seen->has_corners &= cell_at(cells, 0, 0) == seen->corner &&
                         cell_at(cells, last_row, last_column) == seen->corner;
    for (size_t row = 0; row <= last_row; row++)
        for (size_t column = 0; column <= last_column; column++) {
            int64_t value = cell_at(cells, row, column);
            bool is_outer = !row || !column || row == last_row || column == last_column;
            count_symbol(seen, value);
            seen->has_border &= !is_outer || value == seen->corner;
            seen->has_inside |= value != seen->corner;
            seen->has_diagonal &= row != column || value == seen->corner;
            seen->has_corner_elsewhere |= row != column && value == seen->corner;
            seen->is_symmetric = seen->is_symmetric && value == cell_at(cells, column, row);
        }
    for (symbol *one = seen->symbols; one < seen->symbols + seen->symbol_count; one++) {
        one->total += one->here;
        one->fewest = MIN(one->fewest, one->here);
        one->most = MAX(one->most, one->here);
        one->here = 0;
    }
    seen->grids++;
    seen->cells += cells->rows * cells->columns;
    seen->longest_side = MAX(seen->longest_side, MIN(cells->rows, cells->columns));
}

static field_label cell_label(const field *column, int64_t value) {
    g_auto(tl_text) text = {0};
    field_label label;
    if (column->type == FIELD_INTEGER)
        tl_text_format(&text, "%lld", (long long)value);
    else
        text_add_quoted(&text, (tl_span){&(char){(char)value}, 1});
    g_strlcpy(label.text, text.data, sizeof label.text);
    return label;
}

static rule_weight marker_weight(const grids_seen *seen, bool is_matrix, size_t times,
                                 bool is_rare) {
    bool is_telling = !is_matrix || seen->grids > 1;
    if (times == 1)
        return is_telling ? WEIGHT_STRIKING : WEIGHT_LIKELY;
    return is_telling && is_rare && seen->symbol_count >= 3 ? WEIGHT_LIKELY : WEIGHT_CHANCE;
}

static void find_markers(rule_list *rules, const field *column, const grids_seen *seen) {
    bool is_matrix = column->type == FIELD_INTEGER;
    size_t repeated = 0;
    for (const symbol *one = seen->symbols; one < seen->symbols + seen->symbol_count; one++)
        repeated += one->most > 1;
    // Among values of all kinds, or the letters of words, some are bound to come once.
    if (seen->has_many_symbols || seen->cells < FEWEST_CELLS || !repeated ||
        seen->cells < (is_matrix ? 4 : 2) * seen->symbol_count)
        return;
    for (const symbol *one = seen->symbols; one < seen->symbols + seen->symbol_count; one++) {
        field_label value = cell_label(column, one->value);
        bool is_rare = one->total * 4 <= seen->cells;
        draft_rule *exactly = NULL;
        if (one->fewest == one->most && one->most <= 2)
            exactly = rule_note(rules, marker_weight(seen, is_matrix, one->most, is_rare),
                                "%s has %zu %s", column->name, one->most, value.text);
        if (one->fewest && (!is_matrix || seen->symbol_count <= 4))
            rule_follows_from(
                rule_note(rules, is_rare && seen->symbol_count > 2 ? WEIGHT_LIKELY : WEIGHT_CHANCE,
                          "%s has at least 1 %s", column->name, value.text),
                exactly);
    }
}

static void find_diagonal(rule_list *rules, field *column, const grids_seen *seen) {
    field_label row = table_letter(rules->data, 0), across = table_letter(rules->data, 1);
    field_label corner = cell_label(column, seen->corner);
    bool is_zero = seen->corner == (column->type == FIELD_INTEGER ? 0 : '0');
    draft_rule *rule =
        rule_note(rules, is_zero || seen->longest_side > 3 ? WEIGHT_LIKELY : WEIGHT_CHANCE,
                  "%s_{%s,%s} = %s", column->name, row.text, row.text, corner.text);
    if (!seen->has_corner_elsewhere && is_zero && column->different > 2)
        rule_note(rules, rule->weight, "%s = %s or %s_{%s,%s} != %s", row.text, across.text,
                  column->name, row.text, across.text, corner.text);
}

// Where a maze begins and ends.
static void find_corners(rule_list *rules, field *column, const grids_seen *seen) {
    bool is_matrix = column->type == FIELD_INTEGER;
    const group *rows = is_matrix ? column->group->parent : column->group;
    const draft_rule *width = is_matrix ? NULL : rule_stated_for(rules, column + 1, PART_EQUAL);
    const field *across = is_matrix ? column->group->counter : width ? width->second : NULL;
    if (!rows->is_counted_plainly || rows->offset || rows->starts_at_zero || !across ||
        across->type != FIELD_INTEGER || group_subscripts(across->group))
        return;
    field_label corner = cell_label(column, seen->corner);
    rule_note(rules, WEIGHT_LIKELY, "%s_{1,1} = %s", column->name, corner.text);
    rule_note(rules, WEIGHT_LIKELY, "%s_{%s,%s} = %s", column->name, rows->counter->name,
              across->name, corner.text);
}

void find_grid_rules(rule_list *rules, field *column) {
    size_t subscripts = group_subscripts(column->group);
    if (column->type == FIELD_INTEGER ? subscripts != 2
                                      : column->type != FIELD_WORD || subscripts != 1 ||
                                            column[1].has_no_range || column[1].most < 2)
        return;
    grids_seen seen = {
        .has_border = true, .has_corners = true, .is_symmetric = true, .has_diagonal = true};
    grid cells = {column};
    while (next_grid(&cells))
        see_grid(&seen, &cells);
    if (cells.first < column->count)
        return;
    find_markers(rules, column, &seen);
    if (!seen.has_inside || seen.longest_side < 2)
        return;
    rule_weight weight = seen.longest_side >= 4   ? WEIGHT_STRIKING
                         : seen.longest_side == 3 ? WEIGHT_LIKELY
                                                  : WEIGHT_CHANCE;
    if (seen.is_symmetric)
        rule_note(rules, weight, "%s is symmetric", column->name);
    if (seen.has_border)
        rule_note(rules, weight, "border of %s is %s", column->name,
                  cell_label(column, seen.corner).text);
    else if (seen.has_diagonal)
        find_diagonal(rules, column, &seen);
    else if (seen.has_corners && seen.symbol_count <= 3)
        find_corners(rules, column, &seen);
}
