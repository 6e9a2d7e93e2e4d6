// Finds a reading of the case that the validator bears out, fills it as the way wishes while it is
// still small, and only then scales it up.
#include "cases/growing/grow.h"

#include "cases/growing/wishes.h"

struct text_grower {
    memo bounds;
};

typedef enum { STAY_SMALL, ONE_LARGE_TEST, LONG_WORDS, MANY_TESTS, LARGE_TESTS } extent;

typedef struct {
    extent reach;
    fill pattern;
    tree_shape tree;
    bool mixed;
} growth_way;

static const growth_way WAYS[GROWTH_WAYS] = {
    {STAY_SMALL, FILL_HIGHEST},                     // Overflow.
    {ONE_LARGE_TEST, FILL_HIGHEST, TREE_PATH},      // That of long sums; short arrays; recursion.
    {ONE_LARGE_TEST, FILL_RANDOM, TREE_RANDOM},     // Slowness.
    {STAY_SMALL, FILL_LOWEST},                      // Zeros, and negative numbers.
    {ONE_LARGE_TEST, FILL_ASCENDING, TREE_STAR},    // Slowness that random order hides,
    {LONG_WORDS, FILL_DESCENDING, TREE_PATH},       // from either side.
    {STAY_SMALL, FILL_RANDOM},                      // Lost precision, and missing remainders.
    {MANY_TESTS, FILL_RANDOM, TREE_RANDOM},         // Work that every test repeats.
    {STAY_SMALL, FILL_BOTH_ENDS},                   // Overflow of differences.
    {LONG_WORDS, FILL_LOWEST, TREE_PATH},           // Open grids, and the most items for the bytes.
    {LARGE_TESTS, FILL_CYCLE, TREE_RANDOM},         // The generator's own values, many times over.
    {STAY_SMALL, FILL_RANDOM, TREE_RANDOM, true},   // Whatever needs one field high
    {LARGE_TESTS, FILL_RANDOM, TREE_RANDOM, true}}; // and another low.

enum { VARIANTS_TRIED = 4 };

bool growth_way_enlarges(int way) {
    return WAYS[way].reach != STAY_SMALL;
}

text_grower *grower_new(void) {
    return tl_allocate(1, sizeof(text_grower));
}

void grower_free(text_grower *grower) {
    if (grower)
        memo_free(&grower->bounds);
    free(grower);
}

// A model with a legal plan, and how many of its sizes grew.
typedef struct {
    model *shape;
    plan design;
    size_t widened;
} footing;

static void footing_free(footing *found) {
    if (found->shape)
        model_free(found->shape);
    free(found->shape);
    free(found->design.fields);
}

// The case as it was, with one test if that is legal. The caller frees its fields.
static bool begin_plan(growth *work, const model *shape) {
    plan *design = &work->design;
    design->shape = shape;
    design->keeps_parity = false;
    design->fields = tl_allocate(shape->field_count + 1, sizeof *design->fields);
    for (size_t i = 0; i < shape->field_count; i++)
        design->fields[i].size = i == shape->tests ? 1 : shape->fields[i].size;
    if (growth_is_legal(work) || shape->tests == NOWHERE)
        return growth_is_legal(work);
    design->fields[shape->tests].size = shape->fields[shape->tests].size;
    return growth_is_legal(work);
}

static size_t announced_sizes(const model *shape) {
    size_t count = 0;
    for (size_t i = 0; i < shape->field_count; i++)
        count += is_announced_size(shape, i);
    return count;
}

// Tries the starts until all sizes grow. The result has no fields if no plan is legal.
static footing find_start(growth *work, model *shape) {
    footing best = {shape};
    size_t wanted = announced_sizes(shape);
    for (start manner = START_FAITHFUL; manner <= START_COPIED; manner++) {
        bool is_legal = begin_plan(work, shape);
        size_t widened = 0;
        if (is_legal && wanted) {
            patterns_start(&work->design, manner);
            widened = sizes_widen(work);
        }
        if (!widened)
            patterns_start(&work->design, START_COPIED);
        if (is_legal && (!best.design.fields || widened > best.widened)) {
            free(best.design.fields);
            best = (footing){shape, work->design, widened};
        } else {
            free(work->design.fields);
        }
        if (!is_legal || widened == wanted)
            break;
    }
    return best;
}

// A number of a heading that can neither rise nor fall is likely a count that was overlooked.
static size_t stuck_numbers(const model *shape) {
    size_t count = 0;
    for (size_t i = 0; i < shape->field_count; i++) {
        const field *role = &shape->fields[i];
        count += role->kind == FIELD_NUMBER && role->tokens.count == 1 && role->low == role->high &&
                 role->low > 0 && role->part + 1 < shape->part_count;
    }
    return count;
}

static bool beats(const footing *next, const footing *best) {
    if (next->widened != best->widened)
        return next->widened > best->widened;
    return stuck_numbers(next->shape) < stuck_numbers(best->shape);
}

static footing find_footing(growth *work, const document *page) {
    layout_list layouts = layouts_guess(page);
    footing best = {0};
    for (size_t turn = 0; turn < layouts.count * VARIANTS_TRIED; turn++) {
        footing next = {tl_allocate(1, sizeof(model))};
        if (model_build(page, &layouts.items[turn / VARIANTS_TRIED], turn % VARIANTS_TRIED,
                        next.shape) &&
            model_learn(next.shape, work->asking))
            next = find_start(work, next.shape);
        bool is_better = next.design.fields && (!best.shape || beats(&next, &best));
        footing_free(is_better ? &best : &next);
        if (!is_better)
            continue;
        best = next;
        if (!stuck_numbers(best.shape) && best.widened == announced_sizes(best.shape))
            break;
    }
    layouts_free(&layouts);
    return best;
}

// Numbers that only bound others cost no bytes, so they rise even in a small case.
static void raise_ranges(growth *work) {
    for (size_t i = 0; i < work->design.shape->field_count; i++)
        if (work->design.shape->fields[i].kind == FIELD_RANGE)
            size_scale(work, i);
}

static void follow_way(growth *work, const growth_way *way, extent reach) {
    bool large = reach != STAY_SMALL && reach != MANY_TESTS;
    if (large)
        sizes_widen_unannounced(work);
    patterns_wish(work, way->pattern, way->mixed, large);
    if (reach == STAY_SMALL && way->pattern != FILL_LOWEST)
        raise_ranges(work);
    if (reach == LONG_WORDS)
        sizes_scale_unannounced(work);
    if (large)
        sizes_scale_announced(work);
    if (large && reach != LONG_WORDS)
        sizes_scale_unannounced(work);
    // Where a test is a line or two of fixed length, their number is all that can grow.
    bool is_short =
        plan_estimate(&work->design) < 4.0 * (double)work->design.shape->page->text.length;
    bool repeats = reach == MANY_TESTS || reach == LARGE_TESTS || (large && is_short);
    if (repeats && work->design.shape->tests != NOWHERE) {
        work->design.keeps_parity = false;
        size_scale(work, work->design.shape->tests);
    }
}

bool text_grow(text_grower *grower, tl_span base, int way, uint64_t seed, size_t most_bytes,
               const case_validator *validator, tl_text *grown) {
    if (way < 0 || way >= GROWTH_WAYS)
        return false;
    document page = {0};
    document_read(&page, base);
    validation asking = validation_open(validator, &grower->bounds, most_bytes);
    growth work = {&asking, {.tree = WAYS[way].tree, .seed = seed}, most_bytes, (uint64_t)way};
    extent reach = WAYS[way].reach;
    footing found = find_footing(&work, &page);
    bool succeeded = false;
    if (found.shape) {
        work.design = found.design;
        if (reach == STAY_SMALL) {
            // The widening has only borne out the model: the generator's own shapes are worth
            // keeping.
            free(found.design.fields);
            begin_plan(&work, found.shape);
            found.design = work.design;
        }
        if (reach == MANY_TESTS && found.shape->tests == NOWHERE)
            reach = LONG_WORDS;
        succeeded = growth_is_legal(&work);
        follow_way(&work, &WAYS[way], reach);
        succeeded &= !asking.stopped && !tl_span_equal(tl_text_span(&work.accepted), base);
    }
    tl_text_truncate(grown, 0);
    if (succeeded)
        tl_text_append(grown, work.accepted.data, work.accepted.length);
    tl_text_free(&work.accepted);
    tl_text_free(&work.text);
    footing_free(&found);
    validation_close(&asking);
    document_free(&page);
    return succeeded;
}
