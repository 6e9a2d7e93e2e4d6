#include "cases/spec/parse/syntax/folding.h"

#include "cases/spec/parse/syntax/algebra.h"

#include <string.h>

enum { MOST_ROW_PARTS = 24, MOST_PASSES = 4 };

// The terms of a line, or the lines of a block, while one ellipsis among them is folded.
typedef struct {
    parser *p;
    const node *all;
    size_t width;      // Of a row, in parts.
    size_t start, end; // Of what the run replaces.
    node *row;
    progression steps;
} folding;

static node *row_at(const folding *fold, size_t start) {
    node *row = node_copy(fold->p, fold->all, 0);
    for (size_t i = start; i < start + fold->width; i++)
        node_add(fold->p, row, fold->all->parts[i]);
    return row;
}

// A short row of a triangle is spelled out, as `a_{2,1} a_{2,2}`, where the model has a run.
static node *line_like(parser *p, const node *line, const node *model) {
    node *result = node_copy(p, line, 0);
    size_t at = 0;
    for (size_t i = 0; i < model->count && at < line->count; i++) {
        node *run = model->parts[i], *term = line->parts[at++];
        const node *body =
            run->kind == NODE_RUN && run->parts[0]->count == 1 ? run->parts[0]->parts[0] : NULL;
        if (body && term->kind == NODE_NAME && term->count == body->count && term->count) {
            node *last = term, *general = node_copy(p, term, term->count - 1);
            while (at < line->count && g_strcmp0(line->parts[at]->text, term->text) == 0 &&
                   line->parts[at]->count == term->count)
                last = line->parts[at++];
            node_add(p, general, body->parts[body->count - 1]);
            node *made = node_copy(p, run, 0);
            node_add(p, made, node_make(p, NODE_LINE, term->at, general, NULL));
            node_add(p, made, term->parts[term->count - 1]);
            node_add(p, made, last->parts[last->count - 1]);
            term = made;
        }
        node_add(p, result, term);
    }
    while (at < line->count)
        node_add(p, result, line->parts[at++]);
    return result;
}

static node *row_like(parser *p, node *row, const node *model) {
    if (row->kind != NODE_LINES)
        return row;
    node *result = node_copy(p, row, 0);
    for (size_t i = 0; i < row->count; i++) {
        bool are_lines = row->parts[i]->kind == NODE_LINE && model->parts[i]->kind == NODE_LINE;
        node_add(p, result,
                 are_lines ? line_like(p, row->parts[i], model->parts[i]) : row->parts[i]);
    }
    return result;
}

// Whether the rows at these places are of one kind. The fold then knows that kind and their
// indices.
static bool match_rows(folding *fold, size_t first, size_t last) {
    parser *p = fold->p;
    node *one = row_at(fold, first), *other = row_at(fold, last);
    if (node_holds_kind(one, NODE_ELLIPSIS) || node_holds_kind(other, NODE_ELLIPSIS))
        return false;
    if (fold->row) {
        one = row_like(p, one, fold->row);
        other = row_like(p, other, fold->row);
    }
    fold->row =
        algebra_generalise(p, row_like(p, one, other), row_like(p, other, one), &fold->steps);
    fold->start = first;
    fold->end = last + fold->width;
    return fold->row;
}

static bool is_next_to(const node *one, const node *other) {
    spec_number gap = 0;
    return one && other ? algebra_difference(one, other, &gap) && (gap == 1 || gap == -1)
                        : one == other;
}

// Takes in the rows that are spelled out before and after the two beside the ellipsis.
static void widen(folding *fold) {
    while (fold->start >= fold->width) {
        folding wider = *fold;
        if (!match_rows(&wider, fold->start - fold->width, fold->end - fold->width) ||
            !node_equal(wider.row, fold->row) || !is_next_to(wider.steps.first, fold->steps.first))
            break;
        *fold = wider;
    }
    while (fold->end + fold->width <= fold->all->count && fold->steps.first) {
        folding wider = *fold;
        if (!match_rows(&wider, fold->start, fold->end) || !node_equal(wider.row, fold->row) ||
            !is_next_to(wider.steps.last, fold->steps.last))
            break;
        *fold = wider;
    }
}

// Rows that are all written alike may also just trail off: `x y`, `x y`, `:`.
static bool find_rows(folding *fold, size_t dots, bool may_be_alike) {
    size_t count = fold->all->count;
    for (fold->width = 1; fold->width <= MIN(dots, MOST_ROW_PARTS); fold->width++) {
        size_t before = dots - fold->width;
        fold->row = NULL;
        if (dots + fold->width < count && match_rows(fold, before, dots + 1) &&
            (fold->steps.first || may_be_alike)) {
            widen(fold);
            return true;
        }
        fold->row = NULL;
        if (may_be_alike && before >= fold->width &&
            match_rows(fold, before - fold->width, before) && !fold->steps.first) {
            widen(fold);
            fold->end = dots + 1;
            return true;
        }
    }
    return false;
}

static int glue_of(const folding *fold, size_t dots) {
    node **parts = fold->all->parts;
    if (fold->all->kind != NODE_LINE || fold->width > 1)
        return 0;
    if (dots > fold->start + 1 && parts[dots - 1]->flags & IS_GLUED)
        return IS_GLUED;
    return (parts[dots]->flags | parts[fold->end - 1]->flags) & IS_GLUED ? MAY_BE_GLUED : 0;
}

// Folds each ellipsis that it can, from the first on.
static node *fold_once(parser *p, node *all, const char *index, bool may_be_alike) {
    for (size_t dots = 0; dots < all->count && !p->has_failed; dots++) {
        position at = all->parts[dots]->at;
        if (all->parts[dots]->kind != NODE_ELLIPSIS)
            continue;
        folding fold = {p, all, .steps = {node_text(p, NODE_NAME, at, index)}};
        if (!find_rows(&fold, dots, may_be_alike))
            continue;
        node *run = node_make(p, NODE_RUN, at, fold.row, fold.steps.first);
        if (fold.steps.first)
            node_add(p, run, fold.steps.last);
        run->text = index;
        run->flags = glue_of(&fold, dots);
        node *shorter = node_copy(p, all, fold.start);
        node_add(p, shorter, run);
        for (size_t i = fold.end; i < all->count; i++)
            node_add(p, shorter, all->parts[i]);
        all = shorter;
        dots = fold.start;
    }
    return all;
}

static node *check_folded(parser *p, node *all) {
    for (size_t i = 0; i < all->count; i++) {
        const node *part = all->parts[i];
        if (part->kind == NODE_ELLIPSIS)
            parser_fail(p, part->at,
                        _("what the dots leave out is not clear; write the same name "
                          "on both sides, as in A_1 ... A_N"));
        if (i && all->kind == NODE_LINE && part->kind != NODE_RUN && part->flags & IS_GLUED)
            parser_fail(p, part->at,
                        _("values with no blank between them are one word; lay out a "
                          "name for it, and add a rule such as `S matches \"[a-z][0-9]\"`"));
    }
    return all;
}

static node *fold_lines(parser *p, node *tree) {
    if (tree->kind == NODE_LINE)
        return check_folded(p, fold_once(p, tree, "#across", false));
    node *folded = node_copy(p, tree, 0);
    for (size_t i = 0; i < tree->count; i++)
        node_add(p, folded, fold_lines(p, tree->parts[i]));
    return folded;
}

node *layout_folded(parser *p, const node *lines) {
    node *folded = fold_lines(p, (node *)lines);
    for (int pass = 0; pass < MOST_PASSES; pass++)
        folded = fold_once(p, folded, parser_format(p, "#down%d", pass), pass >= MOST_PASSES / 2);
    return check_folded(p, folded);
}
