// A suspect fits when it gives the program's own wrong output on every probe that the program
// fails. That alone shows little: a program that prints -1, or dies, fits whichever fault does so
// most. So it must also pass where the suspect does, and fail on nearly all of the suspect's cases
// unless the wrong outputs are too varied to have matched by chance.
#include "judge/hints/evidence.h"

#include "base/memory.h"
#include "base/random.h"
#include "problem/compare/compare.h"
#include "system/clock.h"
#include "system/memo.h"

enum {
    LEAST_FAILURES = 5,
    LEAST_FAILURES_OF_A_TELLTALE = 3,
    LEAST_PASSES = 20,
    LEAST_VARIETY = 3,      // Distinct wrong outputs.
    LEAST_UNUSUAL = 5,      // Failures with another output than the commonest.
    LEAST_OWN_FAILURES = 4, // That one of a pair is needed for.
};
// The share of a suspect's cases that the program must fail too.
static const double SHARE_IF_OUTPUTS_VARY = 0.2, SHARE_IF_ALL_ALIKE = 0.9, SHARE_IN_A_PAIR = 0.75;

void evidence_add(evidence *known, const test_case *item, const trial *result,
                  bool passes_rewritten) {
    known->probes = tl_reallocate(known->probes, known->count + 1, sizeof *known->probes);
    probe *added = &known->probes[known->count++];
    *added = (probe){.verdict = result->verdict, .passes_rewritten = passes_rewritten};
    test_case_copy(&added->item, item);
    if (result->verdict == WRONG_ANSWER)
        text_set(&added->output, trial_output(result));
    known->failures += result->verdict != PASSED;
}

void evidence_free(evidence *known) {
    for (size_t i = 0; i < known->count; i++) {
        test_case_free(&known->probes[i].item);
        tl_text_free(&known->probes[i].output);
    }
    free(known->probes);
}

suspects suspects_single(const problem_model *problem) {
    suspects list = {0};
    for (size_t fault = 0; fault < problem->fault_count; fault++) {
        int ways = problem->faults[fault].rewrite ? 0 : problem->faults[fault].ways;
        list.items = tl_reallocate(list.items, list.count + (size_t)ways + 1, sizeof *list.items);
        for (int way = 0; way < ways; way++)
            list.items[list.count++] = (suspect){{1, {{fault, way}}}};
    }
    return list;
}

// The first of two twins stands for both.
static bool may_pair(const problem_model *problem, fault_choice choice) {
    const problem_fault *fault = &problem->faults[choice.fault];
    return !fault->twin || fault < fault->twin;
}

// At most one of the two is made in an unusual way, or there would be too many to try.
suspects suspects_paired(const problem_model *problem) {
    suspects singles = suspects_single(problem);
    suspects list = {tl_allocate(singles.count * problem->fault_count, sizeof *list.items)};
    for (size_t i = 0; i < singles.count; i++) {
        for (size_t j = i + 1; j < singles.count; j++) {
            fault_choice first = singles.items[i].combination.choices[0];
            fault_choice second = singles.items[j].combination.choices[0];
            if (first.fault != second.fault && (first.way == 0 || second.way == 0) &&
                may_pair(problem, first) && may_pair(problem, second))
                list.items[list.count++] = (suspect){{2, {first, second}}};
        }
    }
    free(singles.items);
    return list;
}

int combination_intricacy(const fault_combination *combination) {
    int intricacy = 0;
    for (size_t i = 0; i < combination->count; i++)
        intricacy += 2 + (combination->choices[i].way != 0);
    return intricacy;
}

static bool explains(problem_context *context, const fault_combination *combination,
                     const probe *failed) {
    return context->problem->catalogue->combination_explains(
        context, combination, &failed->item, failed->verdict, tl_text_span(&failed->output));
}

static bool errs(problem_context *context, const fault_combination *combination,
                 const probe *passed) {
    return context->problem->catalogue->combination_errs(context, combination, &passed->item);
}

static int compare_suspects(const void *first, const void *second) {
    const suspect *one = first, *other = second;
    if (one->misses != other->misses)
        return one->misses < other->misses ? -1 : 1;
    int order =
        combination_intricacy(&one->combination) - combination_intricacy(&other->combination);
    for (size_t i = 0; i < one->combination.count && order == 0; i++)
        order = (int)one->combination.choices[i].fault - (int)other->combination.choices[i].fault;
    for (size_t i = 0; i < one->combination.count && order == 0; i++)
        order = one->combination.choices[i].way - other->combination.choices[i].way;
    return order;
}

// Whether a pair has missed so often that it will hardly be convicted, and is not worth the time.
static bool is_hopeless(const suspect *accused, const evidence *known) {
    return accused->combination.count > 1 && accused->misses > known->failures / 2 + 2;
}

static bool weigh_probe(suspects *list, problem_context *context, const evidence *known,
                        const probe *next, double deadline) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        suspect accused = list->items[i];
        if (clock_seconds() > deadline)
            return false;
        if (next->verdict == PASSED)
            accused.misses += errs(context, &accused.combination, next);
        if (next->verdict == PASSED ? !is_hopeless(&accused, known)
                                    : explains(context, &accused.combination, next))
            list->items[kept++] = accused;
    }
    list->count = kept;
    return true;
}

// Failures come first, since they clear most of the suspects.
bool suspects_weigh(suspects *list, problem_context *context, const evidence *known,
                    double deadline) {
    for (int passes = 0; passes < 2; passes++)
        for (size_t i = list->weighed; i < known->count; i++)
            if ((known->probes[i].verdict == PASSED) == passes &&
                !weigh_probe(list, context, known, &known->probes[i], deadline))
                return false;
    list->weighed = known->count;
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_suspects);
    return true;
}

typedef struct {
    size_t count, distinct;
    size_t unusual; // Those that are not the commonest.
} variety;

// Of what was printed or of what was expected, on the probes that were passed or on the others.
static variety variety_of(const evidence *known, bool passed, bool printed) {
    variety result = {0};
    g_auto(memo) counts = {0};
    int64_t most = 0;
    for (const probe *one = known->probes; one < known->probes + known->count; one++) {
        if ((one->verdict == PASSED) != passed)
            continue;
        uint64_t key = signature_of(tl_text_span(printed ? &one->output : &one->item.expected));
        int64_t count = 0;
        result.distinct += !memo_find(&counts, key, &count);
        memo_set(&counts, key, ++count);
        most = count > most ? count : most;
        result.count++;
    }
    result.unusual = result.count - (size_t)most;
    return result;
}

// Whether a program that fails by a wrong answer ever prints anything else.
static bool prints_two_things(const evidence *known) {
    for (const probe *one = known->probes; one < known->probes + known->count; one++)
        if (!tokens_agree(tl_text_span(one->verdict == PASSED ? &one->item.expected : &one->output),
                          tl_text_span(&known->probes[0].output)))
            return known->probes[0].verdict == WRONG_ANSWER;
    return false;
}

// Whether one of a pair is borne out by the probes on which the other alone would do otherwise.
static bool is_needed(const fault_combination *pair, size_t member, problem_context *context,
                      const evidence *known) {
    fault_combination other = {1, {pair->choices[1 - member]}};
    size_t hits = 0, misses = 0;
    for (const probe *one = known->probes; one < known->probes + known->count; one++) {
        if (one->verdict != PASSED)
            hits += !explains(context, &other, one);
        else
            misses += errs(context, pair, one) && !errs(context, &other, one);
    }
    return hits >= LEAST_OWN_FAILURES && (double)hits >= SHARE_IN_A_PAIR * (double)(hits + misses);
}

bool suspect_is_convicted(const suspect *accused, problem_context *context, const evidence *known) {
    variety wrong = variety_of(known, false, true), right = variety_of(known, true, false);
    double share = (double)known->failures / (double)(known->failures + accused->misses);
    bool outputs_vary = wrong.distinct >= LEAST_VARIETY && wrong.unusual >= LEAST_UNUSUAL;
    bool works_elsewhere = right.count >= LEAST_PASSES && right.unusual >= LEAST_UNUSUAL;
    // A fault that spoils one kind of answer always leaves the program only the other kind to pass.
    bool is_exact =
        accused->misses == 0 && right.count >= LEAST_PASSES && wrong.count >= LEAST_PASSES;
    const problem_fault *fault = &context->problem->faults[accused->combination.choices[0].fault];
    if (accused->combination.count > 1)
        return (outputs_vary || works_elsewhere) && share >= SHARE_IN_A_PAIR &&
               is_needed(&accused->combination, 0, context, known) &&
               is_needed(&accused->combination, 1, context, known);
    if (fault->telltale && works_elsewhere)
        return known->failures >= LEAST_FAILURES_OF_A_TELLTALE;
    if (outputs_vary)
        return share >= SHARE_IF_OUTPUTS_VARY;
    return (works_elsewhere || (is_exact && prints_two_things(known))) &&
           known->failures >= LEAST_FAILURES && share >= SHARE_IF_ALL_ALIKE;
}

// The probes that were passed count too: a rewrite that only makes a program print -1 cures every
// failure whose answer is -1.
bool rewrite_is_convicted(const evidence *known) {
    for (const probe *one = known->probes; one < known->probes + known->count; one++)
        if (!one->passes_rewritten)
            return false;
    return known->failures >= LEAST_PASSES && known->count - known->failures >= LEAST_UNUSUAL;
}
