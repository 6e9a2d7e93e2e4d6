#include "cli/findings/counterexample.h"

#include "cases/spec/explain/figures.h"
#include "cli/findings/findings.h"
#include "cli/findings/repair.h"
#include "problem/compare/difference.h"
#include "problem/compare/side_by_side.h"
#include "runner/functions/calls.h"
#include "runner/languages/traces.h"
#include "system/interrupt.h"

enum {
    KEPT_OF_ENDLESS_OUTPUT = 1 << 16,
    LONGEST_CALL = 1 << 16,
    LONGEST_SENTENCE = 400,
    LONGEST_DRAWN_CASE = 1 << 13
};

tl_span output_to_keep(const trial *failed) {
    tl_span got = tl_text_span(&failed->run.output);
    if (!verdict_is_on_output(failed->verdict) && got.length > KEPT_OF_ENDLESS_OUTPUT)
        got.length = KEPT_OF_ENDLESS_OUTPUT;
    return got;
}

static void put_as_text(json_object *result, const char *key, const tl_story *story) {
    g_auto(tl_text) text = {0};
    tl_story_write(story, &text);
    json_put_string(result, key, tl_text_string(&text));
}

// The right play, the route of a wrong answer, and what makes a case hard work.
static void put_from_catalogue(json_object *result, const problem_model *problem,
                               const failure *found) {
    const fault_catalogue *catalogue = problem->catalogue;
    problem_context context = problem_context_open(problem);
    verdict ending = found->result.verdict;
    tl_span output = trial_output(&found->result);
    g_auto(tl_story) right = {0}, route = {0};
    g_auto(tl_text) effort = {0};
    if (catalogue->explain(&context, &found->item, NULL, &right) == WORK_DONE) {
        put_as_text(result, KEY_EXPLANATION, &right);
        put_story(result, KEY_STORY, &right);
    }
    if (ending == WRONG_ANSWER &&
        catalogue->explain(&context, &found->item, &output, &route) == WORK_DONE)
        put_as_text(result, KEY_YOUR_ROUTE, &route);
    if (ending == TIME_LIMIT || ending == MEMORY_LIMIT)
        catalogue->describe_effort(&context, &found->item, &effort);
    if (effort.length)
        json_put_string(result, KEY_EFFORT, effort.data);
    problem_context_close(&context, &(tl_error){0});
}

static void put_combination(json_object *result, const problem_model *problem,
                            const fault_combination *combination) {
    json_object *faults = json_put_array(result, KEY_YOUR_FAULTS);
    for (size_t i = 0; i < combination->count; i++) {
        json_object *entry = json_put_object(faults, NULL);
        json_put_string(entry, KEY_NAME, problem->faults[combination->choices[i].fault].name);
        json_put_int(entry, KEY_WAY, combination->choices[i].way);
    }
}

// Many broken rules may give one output. The hint is what the program's other outputs bear out.
static void put_wrong_play(json_object *result, const problem_model *problem,
                           const stress_result *outcome) {
    const failure *found = &outcome->search.found;
    const fault_combination *combination = &outcome->why.hint.combination;
    if (!problem->catalogue || combination->count == 0 || found->result.verdict != WRONG_ANSWER ||
        json_member(result, KEY_YOUR_ROUTE))
        return;
    problem_context context = problem_context_open(problem);
    g_auto(tl_story) story = {0};
    if (problem->catalogue->explain_output(&context, &found->item, trial_output(&found->result),
                                           combination, &story) == WORK_DONE) {
        put_as_text(result, KEY_YOUR_PLAY, &story);
        put_story(result, KEY_YOUR_STORY, &story);
        put_combination(result, problem, combination);
    }
    problem_context_close(&context, &(tl_error){0});
}

static void put_excerpt(json_object *result, const char *key, tl_span text, tl_span token) {
    g_auto(tl_text) excerpt = {0};
    difference_excerpt(text, token, &excerpt);
    json_put_string(result, key, tl_text_string(&excerpt));
}

// Where a checker judges, an output may differ from the answer and be right.
static void put_first_difference(json_object *result, const problem_model *problem,
                                 const failure *failed) {
    tl_span expected = tl_text_span(&failed->item.expected), got = trial_output(&failed->result);
    const test_settings *settings = problem_settings_of(problem, &failed->item);
    const comparison *how = settings ? &settings->compared : &problem->compared;
    difference found = outputs_compare(how, expected, got);
    g_auto(tl_text) both = {0};
    outputs_side_by_side(expected, got,
                         problem_program(problem, ROLE_CHECKER) ? &(difference){0} : &found, &both);
    json_put_string(result, KEY_COMPARISON, both.data);
    if (how->any_order || found.kind == NO_DIFFERENCE ||
        (fits_in_a_block(expected) && fits_in_a_block(got)))
        return;
    put_excerpt(result, KEY_EXPECTED_EXCERPT, expected, found.expected);
    put_excerpt(result, KEY_GOT_EXCERPT, got, found.got);
}

static void put_standard_error(json_object *result, const program *tested, const trial *failed) {
    g_auto(tl_text) errors = {0};
    text_set(&errors, tl_text_span(&failed->run.errors));
    program_restore_names(tested, &errors);
    json_put_span(result, KEY_STDERR, tl_text_span(&errors));
}

static void put_call(json_object *result, const program *tested, const failure *found) {
    g_auto(tl_text) call = {0}, got = {0}, expected = {0};
    if (found->item.input.length > LONGEST_CALL ||
        !function_write_call(tested, tl_text_span(&found->item.input), &call))
        return;
    json_put_string(result, KEY_CALL, call.data);
    if (!verdict_is_on_output(found->result.verdict))
        return;
    function_write_result(tested, trial_output(&found->result), &got);
    function_write_result(tested, tl_text_span(&found->item.expected), &expected);
    if (got.length && call.length + got.length + expected.length <= LONGEST_SENTENCE)
        json_put_format(result, KEY_CALL_SENTENCE, _("%s returned %s, expected %s"), call.data,
                        got.data, tl_text_string(&expected));
}

void put_counterexample(json_object *result, const problem_model *problem, const program *tested,
                        const stress_result *outcome) {
    const failure *found = &outcome->search.found;
    tl_span expected = tl_text_span(&found->item.expected), judged = trial_output(&found->result);
    json_put_string(result, KEY_DETAIL, tl_text_string(&found->result.detail));
    json_put_span(result, KEY_INPUT, tl_text_span(&found->item.input));
    json_put_count(result, KEY_BYTES_BEFORE_SHRINKING, outcome->bytes_before_shrinking);
    if (found->item.answered)
        json_put_span(result, KEY_EXPECTED, expected);
    else
        json_put(result, KEY_EXPECTED, NULL);
    json_put_count(result, KEY_GOT_BYTES, found->result.run.output.length);
    json_put_span(result, KEY_GOT, output_to_keep(&found->result));
    if (found->result.was_filtered)
        json_put_span(result, KEY_GOT_SIFTED, judged);
    if (verdict_is_on_output(found->result.verdict) && !problem_is_interactive(problem))
        put_first_difference(result, problem, found);
    put_standard_error(result, tested, &found->result);
    json_put_bool(result, KEY_HAS_TRACE,
                  found->result.verdict == RUNTIME_ERROR && tested->language &&
                      trace_of_exception(tested, tl_text_span(&found->result.run.errors)).line);
    put_call(result, tested, found);
    if (problem_is_interactive(problem))
        json_put_span(result, KEY_DIALOGUE, tl_text_span(&found->result.dialogue));
    if (problem->catalogue)
        put_from_catalogue(result, problem, found);
}

static void put_hint(json_object *result, const diagnosis *hint) {
    json_put_string(result, KEY_LIKELY_FAULT, hint->count ? hint->named[0].fault->name : NULL);
    json_object *names = json_put_array(result, KEY_LIKELY_FAULTS);
    for (size_t i = 0; i < hint->count; i++)
        json_put_string(names, NULL, hint->named[i].fault->name);
    if (!hint->count)
        return;
    g_auto(tl_text) text = {0};
    diagnosis_write(hint, &text);
    json_put_string(result, KEY_HINT, text.data);
}

static void put_line(json_object *parent, int line) {
    if (line)
        json_put_int(parent, KEY_LINE, line);
    else
        json_put(parent, KEY_LINE, NULL);
}

// Where a program crashed, hung or did something undefined is a fact, and a warning only a guess.
static int line_at_fault(const stress_result *outcome) {
    const explanation *why = &outcome->why;
    int observed = explanation_line(why);
    bool is_fact = observed && (!verdict_is_on_output(outcome->search.found.result.verdict) ||
                                why->observed[OBSERVED_EXCEPTION].line ||
                                why->observed[OBSERVED_SANITIZER].line);
    return is_fact || outcome->repair.outcome != REPAIR_ONE_EDIT ? observed
                                                                 : outcome->repair.edits[0].line;
}

void put_explanation(json_object *result, const problem_model *problem,
                     const stress_result *outcome) {
    const explanation *why = &outcome->why;
    json_put_bool(result, KEY_UNSTABLE, explanation_has(why, OBSERVED_UNSTABLE));
    put_line(result, line_at_fault(outcome));
    put_repair(result, &outcome->repair);
    put_hint(result, &why->hint);
    put_wrong_play(result, problem, outcome);
    json_object *observations = json_put_array(result, KEY_OBSERVATIONS),
                *remarks = json_put_array(result, KEY_REMARKS);
    for (observation_kind kind = 0; kind < OBSERVATION_KINDS; kind++) {
        if (!explanation_has(why, kind))
            continue;
        json_object *entry = json_put_object(observations, NULL);
        json_put_string(entry, KEY_NAME, observation_name(kind));
        json_put_string(entry, KEY_TEXT, why->observed[kind].text.data);
        put_line(entry, why->observed[kind].line);
        json_put_string(remarks, NULL, why->observed[kind].text.data);
    }
    for (size_t i = 0; i < outcome->remarks.count; i++)
        json_put_string(remarks, NULL, outcome->remarks.items[i]);
}

void put_drawings(json_object *result, const problem_model *problem, const test_case *item) {
    if (!problem->source->read_values || item->input.length > LONGEST_DRAWN_CASE || interrupted())
        return;
    problem_context context = problem_context_open(problem);
    spec_values values = {0};
    g_autoptr(json_object) figures = json_object_new_array();
    const spec_description *spec = problem->source->read_values(&context, item, &values);
    if (spec)
        spec_list_figures(spec, &values, figures);
    JSON_EACH (figure, figures)
        if (!problem->spec_path && json_member(figure, KEY_VERTICES))
            json_put_bool(figure, KEY_DECLARED, false); // A draft has only guessed that.
    if (json_length(figures))
        json_put(result, KEY_DRAWINGS, g_steal_pointer(&figures));
    spec_values_free(&values);
    problem_context_close(&context, &(tl_error){0});
}
