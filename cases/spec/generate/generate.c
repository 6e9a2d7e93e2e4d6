#include "cases/spec/generate/generate.h"

#include "base/memory.h"
#include "base/translation.h"
#include "cases/spec/generate/fill/fill.h"
#include "cases/spec/generate/limits.h"
#include "cases/spec/generate/plan/heeds.h"
#include "cases/spec/generate/plan/narrowing.h"
#include "cases/spec/generate/plan/roles.h"
#include "cases/spec/generate/plan/steps.h"
#include "cases/spec/generate/rules/kinds.h"
#include "cases/spec/generate/styles.h"
#include "cases/spec/generate/tiny.h"

enum { ATTEMPTS = 300, CELLS_OF_A_LARGE_CASE = 2000, TINY_SIDE = 3, FIRST_TINY = 6, EARLY = 66 };

// An empty word, or a blank in one, can make the text read as other values.
static bool needs_reading(const spec_plan *plan) {
    for (size_t i = 1; i < plan->spec->list_count && !plan->spec->is_json; i++) {
        const spec_list *list = plan->spec->lists[i];
        if (list->last_line)
            return true;
        if (list->kind != LIST_WORD && list->kind != LIST_LINE)
            continue;
        range letters = plan->box[list->items[0].variable->number];
        if (plan->box[length_quantity(plan, list)->number].low < 1 ||
            letters.low < (list->kind == LIST_LINE ? ' ' : '!'))
            return true;
    }
    return false;
}

spec_plan *spec_plan_make(const spec_description *spec) {
    spec_plan *plan = tl_allocate(1, sizeof *plan);
    *plan = (spec_plan){spec, .sum_numbers = g_hash_table_new(NULL, NULL),
                        .tiny = tiny_cases_make(), .memory = g_ptr_array_new_with_free_func(free)};
    plan_quantities(plan);
    plan_rules(plan);
    plan_default_bounds(plan);
    box_narrow(plan, plan->box, true);
    plan_live_heeds(plan);
    plan_roles(plan);
    plan_sides(plan);
    plan->needs_reading = needs_reading(plan);
    return plan;
}

void spec_plan_free(spec_plan *plan) {
    if (!plan)
        return;
    tiny_cases_free(plan->tiny);
    g_hash_table_unref(plan->sum_numbers);
    g_ptr_array_unref(plan->memory);
    free(plan);
}

// The first few cases of the search are tiny, then every third, and then every other.
static uint64_t tiny_turns_among(uint64_t count) {
    if (count <= FIRST_TINY)
        return count;
    if (count <= EARLY)
        return FIRST_TINY + (count - FIRST_TINY) / 3;
    return FIRST_TINY + (EARLY - FIRST_TINY) / 3 + (count - EARLY) / 2;
}

bool spec_exhausted(const spec_plan *plan, uint64_t count, tl_text *sentence) {
    const range *limits = tiny_limits(plan, tiny_turns_among(count));
    return limits && write_limits(plan, limits, sentence);
}

static bool style_for(const spec_plan *plan, spec_draw draw, dice *random, aimed_style *aimed) {
    uint64_t tiny_turns = tiny_turns_among(draw.index);
    *aimed = (aimed_style){0};
    if (draw.series == SERIES_LANDMARK)
        return landmark_style(plan, draw.index, aimed);
    if (draw.series == SERIES_LARGE)
        *aimed = large_style(plan, draw.index, random);
    else if (draw.series == SERIES_SEARCH && tiny_turns_among(draw.index + 1) == tiny_turns)
        *aimed = search_style(plan, draw.index - tiny_turns, draw.not_large, random);
    else if (draw.series == SERIES_SEARCH || draw.series == SERIES_MIX)
        aimed->style = mixed_style(plan, random);
    else if (draw.series == SERIES_MEDIUM)
        aimed->style =
            random_style(plan, random, (uint64_t)roll_between(random, 2 * SMALL_SIDE, MEDIUM_SIDE));
    else
        aimed->style = random_style(
            plan, random,
            draw.series == SERIES_TINY ? TINY_SIDE : (uint64_t)roll_between(random, 3, SMALL_SIDE));
    return true;
}

static spec_outcome not_found(const spec_plan *plan, const fill_report *report, tl_error *error) {
    const char *name = plan->spec->name;
    const spec_rule *rule = report->blamed;
    if (!error)
        return SPEC_NOT_FOUND;
    if (report->is_too_large)
        tl_error_set(error, TL_BAD_INPUT, "%s: even its smallest case is too large to make", name);
    else if (rule && rule->line)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s:%d: no case was found that meets \"%s\" and the other rules, which is "
                     "not to say that none exists",
                     name, rule->line, rule->text);
    else if (rule)
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: no case was found that meets \"%s\" and the other rules, which is not to "
                     "say that none exists",
                     name, rule->text);
    else
        tl_error_set(error, TL_BAD_INPUT,
                     "%s: no case was found that fits its layout, which is not to say that none "
                     "exists",
                     name);
    return SPEC_NOT_FOUND;
}

// Where a rule is so hard that the draws miss it, the tiny cases may still have met it.
static bool take_any_tiny(const spec_plan *plan, uint64_t index, spec_values *out) {
    for (uint64_t among = 1024; among; among /= 2)
        if (tiny_case(plan, index % among, out))
            return true;
    return false;
}

spec_outcome spec_generate(const spec_plan *plan, spec_draw draw, spec_values *out, spec_aim *aim,
                           tl_error *error) {
    if (aim)
        *aim = (spec_aim){0};
    uint64_t tiny = tiny_turns_among(draw.index);
    if (draw.series == SERIES_SEARCH && tiny_turns_among(draw.index + 1) > tiny &&
        tiny_case(plan, tiny, out))
        return SPEC_MADE;
    dice random = dice_for(scramble(draw.seed) + draw.series, draw.index);
    aimed_style aimed;
    if (!style_for(plan, draw, &random, &aimed))
        return SPEC_ENDED;
    size_wish *size = &aimed.style.size;
    if (aimed.is_large && draw.not_large)
        *size = (size_wish){plan->small_side, .tests = 1};
    if (draw.series == SERIES_TINY || draw.series == SERIES_SMALL) {
        uint64_t side = draw.series == SERIES_TINY ? TINY_SIDE : SMALL_SIDE;
        draw.cap.size = draw.cap.size ? MIN(draw.cap.size, side) : side;
    }
    size->side = draw.cap.size ? MIN(size->side, draw.cap.size) : size->side;
    fill_order order = {aimed.style, random, draw.cap, .attempts = ATTEMPTS};
    fill_report report;
    if (!fill_case(plan, &order, out, &report) && !take_any_tiny(plan, draw.index, out))
        return not_found(plan, &report, error);
    if (aim)
        *aim = (spec_aim){aimed.purpose, aimed.is_large && report.cells > CELLS_OF_A_LARGE_CASE};
    return SPEC_MADE;
}
