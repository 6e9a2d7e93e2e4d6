// Guesses at the tests and grids in a problem's case. Experiments check what they rely on.
#include "problem/generated/operations.h"

#include "cases/edits/layout.h"
#include "cases/edits/patches.h"

// How many numbers of a line may be the sides of the grid below it.
enum { WIDEST_GRID_HEADING = 6 };

// Where the tests lie: `count` of them from a line on, each of `body` sections or of one line.
typedef struct {
    const layout *reading; // NULL for tests of one line.
    size_t count, count_token;
} test_plan;

static size_t first_line_of(const test_plan *plan, size_t test) {
    const layout *reading = plan->reading;
    if (!reading)
        return 1 + test;
    if (test < plan->count)
        return reading->sections[reading->head + test * reading->body].first_line;
    const section *last = &reading->sections[reading->head + plan->count * reading->body - 1];
    return last->first_line + last->line_count;
}

static work_outcome write_alone(problem_context *context, const document *page,
                                const test_plan *plan, size_t test, test_case *out) {
    size_t first = first_line_of(plan, 0), start = first_line_of(plan, test),
           end = first_line_of(plan, test + 1), last = first_line_of(plan, plan->count);
    patch_list patches = {0};
    if (plan->count_token != NOWHERE)
        patch_number(&patches, page, plan->count_token, 1);
    if (start > first)
        patch_delete_lines(&patches, page, first, start - first);
    if (last > end)
        patch_delete_lines(&patches, page, end, last - end);
    test_case_clear(out);
    patches_apply(&patches, page, &out->input);
    patches_free(&patches);
    tl_text_add(&out->name, "alone");
    recipe_set(out, (case_recipe){.origin = FROM_EDITING});
    work_outcome legal = generated_admit(context, out);
    return legal == WORK_SKIPPED ? WORK_DONE : legal;
}

// The likeliest reading whose first test is legal by itself. A count of zero is none.
static test_plan find_tests(problem_context *context, const document *page,
                            const layout_list *layouts, test_case *scratch) {
    for (size_t i = 0; i < layouts->count; i++) {
        const layout *reading = &layouts->items[i];
        test_plan plan = {reading, reading->tests, reading->tests_count};
        if (plan.count > 1 && write_alone(context, page, &plan, 0, scratch) == WORK_DONE)
            return plan;
    }
    bool counts_lines = page->line_count > 2 && page->lines[0].width == 1 &&
                        page->tokens[0].value == (int64_t)page->line_count - 1;
    return (test_plan){.count = counts_lines ? page->line_count - 1 : 0};
}

work_outcome generated_split(problem_context *context, const test_case *item, size_t part,
                             test_case *out) {
    document page = {0};
    document_read(&page, tl_text_span(&item->input));
    layout_list layouts = layouts_guess(&page);
    test_plan plan = find_tests(context, &page, &layouts, out);
    work_outcome outcome = plan.count ? WORK_REJECTED : WORK_SKIPPED;
    if (part < plan.count) {
        outcome = write_alone(context, &page, &plan, part, out);
        outcome = outcome == WORK_REJECTED ? WORK_SKIPPED : outcome;
    }
    layouts_free(&layouts);
    document_free(&page);
    return context->error.kind == TL_NO_ERROR ? outcome : WORK_BROKEN;
}

// Its rows are lists of cells, or single words with a letter for each cell.
static bool has_grid_below(const document *page, size_t heading, grid_shape shape) {
    if (shape.rows < 1 || shape.columns < 1 || (size_t)shape.rows >= page->line_count - heading)
        return false;
    for (size_t row = heading + 1; row <= heading + (size_t)shape.rows; row++) {
        const text_line *line = &page->lines[row];
        bool is_word =
            line->width == 1 && page->tokens[line->first_token].length == (size_t)shape.columns;
        if (!is_word && line->width != (size_t)shape.columns)
            return false;
    }
    return true;
}

static bool announces_grid(const document *page, size_t heading, grid_shape *shape) {
    const text_line *line = &page->lines[heading];
    for (size_t column = 1; column < line->width && line->width <= WIDEST_GRID_HEADING; column++) {
        size_t token = line->first_token + column;
        if (!token_may_count(page, token - 1) || !token_may_count(page, token))
            continue;
        int64_t first = page->tokens[token - 1].value, second = page->tokens[token].value;
        *shape = (grid_shape){first, second};
        if (has_grid_below(page, heading, *shape))
            return true;
        *shape = (grid_shape){second, first};
        if (has_grid_below(page, heading, *shape))
            return true;
    }
    return false;
}

bool generated_shape(problem_context *context, const test_case *item, grid_shape *shape) {
    (void)context;
    document page = {0};
    document_read(&page, tl_text_span(&item->input));
    bool found = false;
    grid_shape seen;
    for (size_t line = 0; line < page.line_count && !(found && shape->rows != shape->columns);
         line++) {
        if (announces_grid(&page, line, &seen)) {
            found = true;
            *shape = seen;
            line += (size_t)seen.rows;
        }
    }
    document_free(&page);
    return found;
}
