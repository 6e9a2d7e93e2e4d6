#include "judge/pattern/measures.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/random.h"
#include "cases/spec/explain/candidates.h"
#include "cases/spec/explain/structure.h"

#include <ctype.h>

enum { MOST_PLAIN_MEASURES = MOST_TRAITS + 9 + 8, LONGEST_ANSWER = 24, MOST_DIGITS = 18 };
static const int64_t NO_VALUE = INT64_MIN;
static const double WEIGHT_OF_A_NUMBER = 1.1, WEIGHT_OF_AN_ANSWER_FACT = 1.06,
                    WEIGHT_BESIDE_MINUS_ONE = 1.12, WEIGHT_OF_A_COST = 0.015;

static int64_t number_in(tl_span word) {
    bool is_negative = word.length > 1 && word.data[0] == '-';
    span_advance(&word, is_negative);
    // A row of digits that starts with 0 is no number.
    if (word.length == 0 || word.length > MOST_DIGITS || (word.length > 1 && word.data[0] == '0'))
        return NO_VALUE;
    int64_t value = 0;
    for (size_t i = 0; i < word.length; i++) {
        if (!isdigit((unsigned char)word.data[i]))
            return NO_VALUE;
        value = 10 * value + word.data[i] - '0';
    }
    return is_negative ? -value : value;
}

static tl_span sole_word(const test_case *item) {
    tl_span rest = tl_text_span(&item->expected), word = tl_span_word(&rest);
    return item->answered && tl_span_word(&rest).length == 0 ? word : string_span("");
}

void case_view_take(case_view *view, problem_context *context, const test_case *item) {
    const problem_model *problem = context->problem;
    const case_source *source = problem->source;
    view->answer = problem_is_interactive(problem) ? string_span("") : sole_word(item);
    view->traits = source->traits && problem->trait_count ? source->traits(context, item) : 0;
    view->spec = source->read_values ? source->read_values(context, item, &view->values) : NULL;
    grid_shape *shape = &view->shape;
    if (!(source->shape && source->shape(context, item, shape)) &&
        !(view->spec && spec_grid_shape(view->spec, &view->values, &shape->rows, &shape->columns)))
        *shape = (grid_shape){0};
}

void case_view_free(case_view *view) {
    spec_values_free(&view->values);
}

int64_t measure_of(const case_measure *measure, const case_view *view) {
    int64_t number = measure->subject == OF_ROWS ? view->shape.rows : view->shape.columns;
    switch (measure->subject) {
    case OF_TRAIT:
        return (int64_t)(view->traits >> measure->exactly & 1);
    case OF_VALUES:
        return view->spec ? spec_measure_of(view->spec, &measure->described, &view->values)
                          : NOT_MEASURED;
    case OF_ANSWER:
        number = number_in(view->answer);
        if (measure->relation)
            return number != NO_VALUE && measure->relation->holds(number, 0);
        if (!measure->sign)
            return signature_of(view->answer) == (uint64_t)measure->exactly;
        return number == NO_VALUE ? NOT_MEASURED : measure->sign * number;
    default:
        if (!measure->sign)
            return number == measure->exactly;
        return number ? measure->sign * number : NOT_MEASURED;
    }
}

// That it is just what the finding has, at least something, and at most something.
static void add_quantity(case_measures *all, case_measure measure, bool is_number) {
    measure.weight = WEIGHT_OF_A_NUMBER;
    all->items[all->count++] = measure;
    for (measure.sign = 1; is_number && measure.sign >= -1; measure.sign -= 2)
        all->items[all->count++] = measure;
}

// The plainest of what may be said of a number, such as that it is negative or beyond 2^31.
// But -1 mostly stands for "impossible", and is plainer as itself.
static void add_answer_facts(case_measures *all, const case_view *view) {
    double weight =
        number_in(view->answer) == -1 ? WEIGHT_BESIDE_MINUS_ONE : WEIGHT_OF_AN_ANSWER_FACT;
    for (const number_relation *one = NUMBER_RELATIONS; one->clause; one++) {
        case_measure fact = {OF_ANSWER, .relation = one, .weight = weight};
        if (one->uses & (ON_ONE | ON_ZERO) && one->cost == 0 && measure_of(&fact, view))
            all->items[all->count++] = fact;
    }
}

static void add_described(case_measures *all) {
    g_autofree spec_measure *found = tl_allocate(MOST_SPEC_MEASURES, sizeof *found);
    size_t count = spec_measures_for(all->spec, &all->values, found);
    for (size_t i = 0; i < count; i++)
        all->items[all->count++] = (case_measure){OF_VALUES, found[i].sign, .described = found[i],
                                                  .weight = 1 + WEIGHT_OF_A_COST * found[i].cost,
                                                  .is_size = found[i].is_size};
}

case_measures case_measures_for(problem_context *context, const test_case *finding) {
    case_view view = {0};
    case_view_take(&view, context, finding);
    case_measures all = {context->problem, finding, view.spec, view.values,
                         tl_allocate(MOST_PLAIN_MEASURES + MOST_SPEC_MEASURES, sizeof *all.items)};
    for (int64_t trait = 0; trait < MOST_TRAITS; trait++)
        if (view.traits >> trait & 1)
            all.items[all.count++] = (case_measure){OF_TRAIT, .exactly = trait, .weight = 1};
    if (all.spec)
        add_described(&all);
    if (!context->problem->trait_count)
        add_answer_facts(&all, &view);
    if (view.answer.length && view.answer.length <= LONGEST_ANSWER)
        add_quantity(&all, (case_measure){OF_ANSWER, .exactly = (int64_t)signature_of(view.answer)},
                     number_in(view.answer) != NO_VALUE);
    if (view.shape.rows && !all.spec) {
        add_quantity(&all, (case_measure){OF_ROWS, .exactly = view.shape.rows}, true);
        add_quantity(&all, (case_measure){OF_COLUMNS, .exactly = view.shape.columns}, true);
    }
    return all;
}

void case_measures_free(case_measures *all) {
    spec_values_free(&all->values);
    free(all->items);
}

static void write_quantity(const case_measures *all, const case_measure *measure, int64_t bound,
                           tl_text *out) {
    // Translators: like a trait's clause, these qualify the word for cases.
    static const char *const clauses[][3] = {
        {N_("the right answer is at most %s"), N_("the right answer is %s"),
         N_("the right answer is at least %s")},
        {N_("the number of rows is at most %s"), N_("the number of rows is %s"),
         N_("the number of rows is at least %s")},
        {N_("the number of columns is at most %s"), N_("the number of columns is %s"),
         N_("the number of columns is at least %s")}};
    int subject = measure->subject == OF_ANSWER ? 0 : measure->subject == OF_ROWS ? 1 : 2;
    g_auto(tl_text) value = {0};
    if (measure->subject == OF_ANSWER && !measure->sign)
        tl_text_escape(&value, sole_word(all->finding), SIZE_MAX);
    else
        tl_text_format(&value, "%lld",
                       (long long)(measure->sign ? measure->sign * bound : measure->exactly));
    tl_text_format(out, _(clauses[subject][1 + measure->sign]), value.data);
}

void measure_write(const case_measures *all, const case_measure *measure, int64_t bound,
                   tl_text *out) {
    g_auto(tl_text) clause = {0};
    if (measure->subject == OF_TRAIT) {
        tl_text_add(out, all->problem->traits[measure->exactly].clause);
    } else if (measure->subject == OF_VALUES) {
        spec_measure_write(&measure->described, bound, out);
    } else if (measure->relation) {
        tl_text_format(out, _(measure->relation->clause), _("the right answer"), "0");
    } else {
        write_quantity(all, measure, bound, &clause);
        tl_text_format(out, all->problem->trait_count ? _("where %s") : "%s", clause.data);
    }
}
