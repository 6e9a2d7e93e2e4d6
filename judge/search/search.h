// The search of `stress`: cases on all cores, until one fails in a way that is confirmed.
#ifndef JUDGE_SEARCH_SEARCH_H
#define JUDGE_SEARCH_SEARCH_H

#include "judge/search/repeats.h"
#include "judge/trial/confirm.h"
#include "system/budget.h"

#include <stdatomic.h>

// What is done about a case that takes long.
typedef enum {
    SLOWNESS_PAUSES, // A small one is set aside, for the caller to settle. A large one may fail.
    SLOWNESS_ENDS_SEARCH, // A time-out is as good as any other failure.
    SLOWNESS_IS_USUAL,    // The program is known to be slow, and time-outs count for nothing.
    SLOWNESS_WAS_SEEN,    // Something better than a time-out is sought, among small cases.
} slowness_policy;

// The order is: the given cases, the problem's fixed ones, and then generated ones. A few of those
// go ahead of the costly fixed ones, as far as the budget's count has room for both.
typedef struct {
    const problem_model *problem;
    const program *tested;
    uint64_t seed;
    const test_cases *given; // These always get fresh processes.
    bool only_given;
    bool keeps_answers;    // A given case that has an answer is never answered again.
    bool sets_aside_large; // A large case that takes long is treated as a small one is.
    bool finishes_fixed;   // Even when the time is up.
    slowness_policy slowness;
    sieve sieve;
    forgiveness forgiven;
    bool needs_answers; // A case that the reference is too slow for is not run.
    search_budget budget;
    const atomic_bool *is_needless; // May be NULL. Another thread sets it to end the search.
} search_job;

typedef struct {
    uint64_t cases;          // That were judged; of those,
    uint64_t stored;         // given or fixed ones,
    uint64_t large;          // large ones,
    uint64_t quick;          // those screened on the quick path,
    uint64_t duplicates;     // and those that another had the input of.
    uint64_t repeats;        // Generated again, and not run.
    uint64_t skipped;        // For want of an answer; of those,
    uint64_t skipped_stored; // given or fixed ones,
    uint64_t unchecked;      // and those on which the program was run even so, and ended well.
    uint64_t slow;           // Passed over when the program ran out of a short time.
    uint64_t unfinished;     // Their outputs were still being judged long after the time was up.
    slips slipped;           // That were forgiven.
    size_t largest_checked;  // In bytes.
    double worst_seconds;
    int64_t peak_bytes;
} search_tally;

// A small case on which the program may be hanging: it ran out of a short time.
typedef struct {
    failure cut_short;
    uint64_t index;
} set_aside_case;

// Where a search stands, so that it can go on from there.
typedef struct {
    uint64_t next;
    uint32_t variations_used;
    int stalls;
    // Of the passing runs; zero before the first.
    double least_seconds, most_seconds_when_small;
} search_position;

// Starts as `{0}`.
typedef struct {
    search_tally tally;
    double seconds;
    bool quick_misled;  // A failure on the quick path did not happen in a fresh process.
    tl_text first_skip; // Why.
    failure found;
    test_case culprit; // After an error in the problem's files: the case in hand, if there was one.
    test_case slowest; // The case of `worst_seconds`.

    set_aside_case set_aside; // Of several the earliest; the search goes on with the one after it.
    search_position position;
    repeat_record seen;
    test_case witness; // A case that was judged: one whose answer is not empty, if there was any.
} search_result;

typedef struct {
    uint64_t fixed, generated;
} search_reach;

// How many cases of each kind come before the one with this number.
search_reach search_reach_before(const search_job *job, uint64_t index);

// Goes on from where `result` stands, for what is left of the budget.
bool search_run(const search_job *job, search_result *result, tl_error *error);

// Takes the case that was set aside off the result, and counts it as this outcome.
void search_settle(const search_job *job, search_result *result, const case_outcome *outcome);

// For another search that adds to the result: counts a case that was judged, or one that was not.
void search_count_usage(search_result *result, const test_case *item, const trial *last);
void search_count_skip(search_result *result, const problem_context *context);

// After this long a small case is probably hanging.
double search_patience(const program *tested, const search_position *position);

void search_result_free(search_result *result);

#endif
