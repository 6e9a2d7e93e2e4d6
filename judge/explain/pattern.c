// Says what the cases that a program fails have in common.
#include "judge/explain/experiments.h"

#include "base/memory.h"
#include "base/random.h"
#include "judge/explain/conditions.h"
#include "judge/explain/wrong_words.h"

enum { ENOUGH_FAILURES = 60, ENOUGH_PASSES = 300, MOST_CASES = 2500, ENOUGH_IF_ALL_FAIL = 200 };
// A second round seeks out cases with what every failure has had, until there are this many.
enum { ENOUGH_OF_A_KIND = 60 };
// A case's kinds are its traits, but for the last, which says that it is square.
enum { SQUARE_KIND = CASE_KINDS - 1 };
enum { SURVEY_SEED = 3, MOST_DRAWS_A_ROUND = 12000, LONGEST_INPUT = 8000 };
enum { LEAST_FOR_A_RULE = 12, LEAST_SHAPES = 4, SHOWN_BYTES = 40 };
static const double SHARE_OF_THE_JOB = 0.5, SHARE_OF_THE_SECOND_ROUND = 0.4,
                    MOST_LUCK_FOR_SQUARES = -7, MOST_OF_THE_FAILURES = 0.85;

typedef struct {
    const explain_job *job;
    bool is_second_round;
    tried_cases cases;                   // Only those that passed or failed outright.
    uint64_t first_answer;               // Its signature.
    bool answers_differ, outputs_differ; // From the first case's, and from the finding's.
} pattern_search;

static const char *cases_word(const problem_model *problem) {
    return problem->cases_word ? problem->cases_word : C_("counted", "cases");
}

static bool has_grid(const case_properties *properties) {
    return properties->values[QUANTITY_ROWS] != NO_VALUE;
}

static bool is_square(const case_properties *properties) {
    return has_grid(properties) &&
           properties->values[QUANTITY_ROWS] == properties->values[QUANTITY_COLUMNS];
}

// A problem's generator is the best there is; built-in ones also have a mix of their families.
static case_draw draw_numbered(const problem_model *problem, uint64_t number) {
    if (!problem->generates)
        return (case_draw){DRAW_FIXED, .index = number};
    if (problem->programs[ROLE_GENERATOR].count)
        return (case_draw){DRAW_SMALL, SURVEY_SEED, number, true};
    return (case_draw){number % 2 ? DRAW_SEARCH : DRAW_SMALL, SURVEY_SEED, number / 2, true};
}

static work_outcome draw_case(void *shared, surveyed_case *next) {
    const pattern_search *search = shared;
    const explain_job *job = search->job;
    problem_context *context = &next->tester->context;
    test_case *out = &next->item;
    work_outcome drawn = problem_draw(context, draw_numbered(job->problem, next->number), out);
    if (drawn != WORK_DONE)
        return drawn;
    if (out->large || out->input.length > LONGEST_INPUT ||
        (job->allows && !job->allows(job->filter, out)))
        return WORK_SKIPPED;
    if (search->is_second_round) {
        case_properties properties = properties_of(context, out);
        next->kinds = (properties.traits & ~(UINT64_C(1) << SQUARE_KIND)) |
                      (uint64_t)is_square(&properties) << SQUARE_KIND;
    }
    return WORK_DONE;
}

static bool is_enough(const tried_cases *so_far) {
    size_t passes = so_far->count - so_far->failures;
    return (passes == 0 && so_far->count >= ENOUGH_IF_ALL_FAIL) ||
           (so_far->failures >= ENOUGH_FAILURES && so_far->count >= ENOUGH_PASSES &&
            passes >= ENOUGH_FAILURES);
}

static bool take_case(void *shared, const surveyed_case *done) {
    pattern_search *search = shared;
    tried_cases *cases = &search->cases;
    const test_case *item = &done->item;
    const trial *result = &done->result;
    if (result->was_cut_off)
        return true;
    uint64_t answer = signature_of(tl_text_span(&item->expected));
    if (cases->count == 0)
        search->first_answer = answer;
    search->answers_differ |= answer != search->first_answer;
    search->outputs_differ |=
        !tl_span_equal(trial_output(result), trial_output(&search->job->found->result));
    bool failed = result->outcome == TRIAL_FAILED;
    cases->items[cases->count++] = (tried_case){properties_of(&done->tester->context, item), failed,
                                                trial_difference(result, item)};
    cases->failures += failed;
    return search->is_second_round || !is_enough(cases);
}

// Cases with the traits that every failure has had, and squares if none has failed. False if there
// are enough of all of them.
static bool want_more(const tried_cases *cases, const case_properties *finding, int *wanted) {
    uint64_t shared_traits = finding->traits;
    int squares = has_grid(finding) && !is_square(finding) ? ENOUGH_OF_A_KIND : 0;
    for (size_t i = 0; i < cases->count; i++) {
        const tried_case *entry = &cases->items[i];
        shared_traits &= entry->failed ? entry->properties.traits : UINT64_MAX;
        if (squares && is_square(&entry->properties))
            squares = entry->failed ? 0 : squares - 1;
    }
    int total = wanted[SQUARE_KIND] = squares;
    for (int trait = 0; trait < SQUARE_KIND; trait++) {
        wanted[trait] = shared_traits >> trait & 1 ? ENOUGH_OF_A_KIND : 0;
        for (size_t i = 0; i < cases->count && wanted[trait]; i++)
            wanted[trait] -= (int)(cases->items[i].properties.traits >> trait & 1);
        total += wanted[trait];
    }
    return total > 0;
}

static bool observe_same_output(const pattern_search *search, explanation *why) {
    const explain_job *job = search->job;
    const tried_cases *cases = &search->cases;
    if (cases->count < LEAST_FOR_A_RULE || search->outputs_differ || !search->answers_differ ||
        cases->failures < LEAST_FOR_A_RULE / 2 || job->found->result.verdict != WRONG_ANSWER)
        return false;
    tl_span output = trial_output(&job->found->result);
    tl_text *text = &why->observed[OBSERVED_SAME_OUTPUT].text;
    g_auto(tl_text) shown = {0};
    text_add_squeezed(&shown, output, SHOWN_BYTES);
    if (word_count(output) == 0)
        tl_text_format(text,
                       _("It prints nothing on every one of %zu %s, whose right answers differ."),
                       cases->count, cases_word(job->problem));
    else
        tl_text_format(text,
                       _("It prints \"%s\" on every one of %zu %s, whose right answers differ."),
                       tl_text_string(&shown), cases->count, cases_word(job->problem));
    return true;
}

// Inside are the grids that are not square. Failures of a few shapes only have some other cause.
static split_counts count_squares(const tried_cases *cases, bool *shapes_vary) {
    split_counts counts = {0};
    g_auto(memo) shapes = {0}, short_sides = {0};
    for (size_t i = 0; i < cases->count; i++) {
        const tried_case *entry = &cases->items[i];
        uint64_t rows = (uint64_t)entry->properties.values[QUANTITY_ROWS],
                 columns = (uint64_t)entry->properties.values[QUANTITY_COLUMNS];
        if (is_square(&entry->properties)) {
            counts.outside++;
            counts.failed_outside += entry->failed;
        } else if (has_grid(&entry->properties)) {
            counts.inside++;
            counts.failed_inside += entry->failed;
            if (entry->failed) {
                memo_add(&shapes, rows << 32 ^ columns);
                memo_add(&short_sides, MIN(rows, columns));
            }
        }
    }
    *shapes_vary = shapes.count >= LEAST_SHAPES && short_sides.count > 1;
    return counts;
}

// SKIPPED: the problem cannot pad it.
static work_outcome try_padded(const explain_job *job, program_tester *tester) {
    g_auto(test_case) padded = {0};
    const case_source *source = job->problem->source;
    if (!source->square ||
        source->square(&tester->context, &job->found->item, &padded) != WORK_DONE ||
        problem_answer(&tester->context, &padded, ANSWER_QUICKLY) != WORK_DONE)
        return WORK_SKIPPED;
    g_auto(trial) result = trial_run(tester, &padded, job->manner);
    return result.outcome == TRIAL_PASSED ? WORK_DONE : WORK_REJECTED;
}

static bool observe_squares(const explain_job *job, program_tester *tester,
                            const tried_cases *cases, explanation *why) {
    bool shapes_vary = false;
    split_counts counts = count_squares(cases, &shapes_vary);
    if (!shapes_vary || counts.failed_outside || counts.outside < LEAST_FOR_A_RULE ||
        split_luck(counts) > MOST_LUCK_FOR_SQUARES)
        return false;
    work_outcome padded = try_padded(job, tester);
    if (padded == WORK_REJECTED)
        return false;
    tl_text_format(&why->observed[OBSERVED_ROWS_FOR_COLUMNS].text,
                   padded == WORK_DONE
                       ? _("It passes all %zu square grids that were tried, and this one once it "
                           "is padded to a square, and fails on %zu of %zu others. %s")
                       : _("It passes all %zu square grids that were tried, and fails on %zu of "
                           "%zu others. %s"),
                   counts.outside, counts.failed_inside, counts.inside,
                   _("Look for a place where rows stand for columns, or for a move that is right "
                     "in only one of the two."));
    return true;
}

static void observe_pattern(const explain_job *job, const tried_cases *cases,
                            const case_properties *finding, explanation *why) {
    const char *word = cases_word(job->problem);
    if (cases->count >= LEAST_FOR_A_RULE && cases->failures == cases->count) {
        tl_text_format(&why->observed[OBSERVED_EVERY_CASE].text,
                       _("It fails on every one of %zu %s that were tried."), cases->count, word);
        return;
    }
    pattern found = best_pattern(job->problem, cases, finding);
    if (found.count == 0)
        return;
    g_auto(tl_text) clause = {0};
    pattern_write(job->problem, &found, &clause);
    tl_text_format(&why->observed[OBSERVED_ONLY_WHEN].text,
                   // Translators: the word for cases, and then a clause that qualifies it.
                   _("It fails on %zu of %zu %s %s, and on %zu of %zu others."),
                   found.counts.failed_inside, found.counts.inside, word, tl_text_string(&clause),
                   found.counts.failed_outside, found.counts.outside);
}

static bool observe_differences(const explain_job *job, const tried_cases *cases, bool only_alike,
                                explanation *why) {
    if (cases->failures < LEAST_FOR_A_RULE || job->found->result.verdict != WRONG_ANSWER)
        return false;
    g_autofree word_difference *differences = tl_allocate(cases->failures + 1, sizeof *differences);
    differences[0] = trial_difference(&job->found->result, &job->found->item);
    size_t count = 0;
    for (size_t i = 0; i < cases->count; i++)
        if (cases->items[i].failed &&
            (!only_alike || differences_are_alike(differences, &cases->items[i].how)))
            differences[++count] = cases->items[i].how;
    g_auto(tl_text) common = {0};
    if ((double)count < MOST_OF_THE_FAILURES * (double)cases->failures ||
        !differences_describe(differences, count + 1, &common))
        return false;
    tl_text *out = &why->observed[OBSERVED_HOW_WRONG].text;
    const char *word = cases_word(job->problem);
    if (count < cases->failures)
        tl_text_format(out, _("On %zu of the %zu %s that it failed, %s."), count, cases->failures,
                       word, common.data);
    else
        tl_text_format(out, _("On all %zu %s that it failed, %s."), count, word, common.data);
    return true;
}

void look_for_pattern(const explain_job *job, survey *runs, explanation *why) {
    g_autofree tried_case *room = g_new(tried_case, MOST_CASES + CASE_KINDS * ENOUGH_OF_A_KIND);
    pattern_search search = {job, .cases.items = room};
    const tried_cases *cases = &search.cases;
    survey_round round = {MOST_DRAWS_A_ROUND, draw_case, take_case, &search, {MOST_CASES}};
    survey_begin(runs, SHARE_OF_THE_JOB * job->seconds);
    uint64_t kept_back = (uint64_t)(SHARE_OF_THE_SECOND_ROUND * (double)runs->runs_left);
    runs->runs_left -= kept_back;
    survey_run(runs, round);
    if (cases->count == 0 || observe_same_output(&search, why))
        return;
    case_properties finding = properties_of(&runs->testers->context, &job->found->item);
    search.is_second_round = true;
    runs->runs_left = kept_back;
    if (cases->failures < cases->count && want_more(cases, &finding, round.wanted))
        survey_run(runs, round);
    if (is_square(&finding) || !observe_squares(job, runs->testers, cases, why))
        observe_pattern(job, cases, &finding, why);
    if (!observe_differences(job, cases, false, why))
        observe_differences(job, cases, true, why);
}
