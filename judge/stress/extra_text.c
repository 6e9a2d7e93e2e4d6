// Tells by experiment whether a program prints more than its answers, such as debug lines.
#include "judge/stress/stages.h"

#include "base/translation.h"
#include "judge/trial/quoting.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <ctype.h>
#include <string.h>

enum { SAMPLE_CASES = 24, SAMPLE_SEED = 2, SHOWN_BYTES = 60 };
// One output may hold the right answer by chance, and a second mistake may spoil most of them.
enum { LEAST_MENDED = 3, WRONG_FOR_EACH_MENDED = 3 };
// A laxer filter hides more of a second mistake, so it has to do clearly better.
static const double GAIN_FOR_A_LAXER_FILTER = 1.25;

typedef struct {
    int wrong, mended[FILTER_COUNT];
    bool lengths_vary; // Of the expected outputs.
} tally;

static bool mends(program_tester *tester, const test_case *item, tl_span output,
                  output_filter kind) {
    g_auto(tl_text) kept = {0};
    return output_filter_apply(kind, output, tl_text_span(&item->expected), &kept).length &&
           (problem_check(&tester->context, item, tl_text_span(&kept), OUTPUT_PRINTED) ==
                WORK_DONE ||
            differences_are_layout(tester->context.differences));
}

static void weigh(program_tester *tester, const test_case *item, const trial *wrong, tally *seen) {
    seen->wrong++;
    for (int kind = FILTER_NONE + 1; kind < FILTER_COUNT; kind++)
        seen->mended[kind] += mends(tester, item, trial_output(wrong), (output_filter)kind);
}

// False if the time ran out.
static bool take_sample(program_tester *tester, explain_job job, tally *seen) {
    const failure *found = job.found;
    double deadline = clock_seconds() + job.seconds;
    case_draw draw = {tester->context.problem->generates ? DRAW_SMALL : DRAW_FIXED, SAMPLE_SEED};
    size_t words = word_count(tl_text_span(&found->item.expected));
    g_auto(test_case) item = {0};
    for (; draw.index < SAMPLE_CASES && !interrupted(); draw.index++) {
        if (draw.index >= LEAST_MENDED && clock_seconds() > deadline)
            return false;
        if (problem_draw(&tester->context, draw, &item) != WORK_DONE || item.large ||
            tl_span_equal(tl_text_span(&item.input), tl_text_span(&found->item.input)))
            continue;
        seen->lengths_vary |= word_count(tl_text_span(&item.expected)) != words;
        g_auto(trial) result = trial_run(tester, &item, job.manner);
        if (result.outcome == TRIAL_FAILED && result.verdict == WRONG_ANSWER)
            weigh(tester, &item, &result, seen);
    }
    return true;
}

static bool has_letter(tl_span text) {
    for (size_t i = 0; i < text.length; i++)
        if (isalpha((unsigned char)text.data[i]) || (unsigned char)text.data[i] >= 0x80)
            return true;
    return false;
}

static bool could_have_extra(tl_span output, tl_span expected) {
    return word_count(output) > word_count(expected) || memchr(output.data, '=', output.length) ||
           memchr(output.data, ':', output.length);
}

// Where the answer is a list, one number too many is a wrong answer like any other.
static bool is_convincing(const tally *seen, output_filter kind, tl_span dropped,
                          tl_span expected) {
    int mended = seen->mended[kind];
    if (!seen->lengths_vary || (has_letter(dropped) && !has_letter(expected)))
        return mended == seen->wrong ||
               (mended >= LEAST_MENDED && mended * WRONG_FOR_EACH_MENDED >= seen->wrong);
    return mended >= LEAST_MENDED && 2 * mended >= seen->wrong;
}

bool extra_text_find(const stress_job *job, const program *tested, stress_result *result,
                     extra_text *extra, tl_error *error) {
    const failure *found = &result->search.found;
    tl_span output = trial_output(&found->result), expected = tl_text_span(&found->item.expected);
    bool is_printed = !problem_is_interactive(job->problem) && !job->problem->is_function;
    if (!is_printed || job->depth != STRESS_AND_EXPLAIN || found->result.verdict != WRONG_ANSWER ||
        differences_exist(found->result.differences) || !could_have_extra(output, expected))
        return true;
    program_tester tester = tester_open(job->problem, tested);
    tally seen = {0};
    weigh(&tester, &found->item, &found->result, &seen);
    result->was_cut_short |=
        !take_sample(&tester, explain_job_of(job, tested, result, found), &seen);
    output_filter best = FILTER_NONE;
    for (int kind = FILTER_NONE + 1; kind < FILTER_COUNT; kind++)
        if (seen.mended[kind] > GAIN_FOR_A_LAXER_FILTER * seen.mended[best])
            best = (output_filter)kind;
    g_auto(tl_text) kept = {0};
    tl_span dropped = output_filter_apply(best, output, expected, &kept);
    if (dropped.length && tester.context.error.kind == TL_NO_ERROR &&
        is_convincing(&seen, best, dropped, expected)) {
        extra->output_filter = best;
        text_add_squeezed(&extra->sample, dropped, SHOWN_BYTES);
    }
    tester_forgive_problem(&tester);
    return tester_close(&tester, error);
}

void observe_extra_text(const extra_text *extra, const search_tally *passed_behind,
                        explanation *why) {
    tl_text *text = &why->observed[OBSERVED_EXTRA_OUTPUT].text;
    tl_text_format(text,
                   _("Beside its answer the program prints extra text, such as \"%s\". That alone "
                     "makes an output wrong: print nothing but the answer, or send the rest to "
                     "standard error.\n"),
                   tl_text_string(&extra->sample));
    if (passed_behind)
        tl_text_format(text,
                       P_("With that text left out, it passed %llu case.",
                          "With that text left out, it passed %llu cases.", passed_behind->cases),
                       (unsigned long long)passed_behind->cases);
    else
        tl_text_add(text,
                    _("It is not the only mistake: this case fails with that text left out."));
}
