#include "runner/build/toolchain_check.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "runner/executor.h"
#include "runner/process/verdict.h"
#include "runner/sandbox/rules.h"

#include <pthread.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static string_list builders, runners; // The languages that have passed each check, confined or not.

static bool fail_check(const program *failed, bool was_built, tl_span reason, tl_error *error) {
    return TL_FAIL(
        error, TL_FAILURE,
        was_built ? N_("cannot judge %s: even a trivial %s program does not run here: %.*s%s")
                  : N_("cannot judge %s: even a trivial %s program does not build here: %.*s%s"),
        program_name(&failed->request), failed->language->name, (int)reason.length, reason.data,
        program_is_confined(failed) ? _("\nIt was confined; --no-sandbox turns that off.") : "");
}

static bool trivial_runs(const program *failed, const program *trivial, tl_error *error) {
    executor running;
    executor_open(&running, trivial);
    run_outcome outcome = {0};
    bool sound = executor_run(&running, &(run_order){.limits = trivial->limits}, &outcome, error);
    if (sound && verdict_of_run(&outcome) != PASSED) {
        g_auto(tl_text) reason = {0};
        describe_ending(&outcome, &trivial->limits, &reason);
        sound = fail_check(failed, true, tl_text_span(&reason), error);
    }
    outcome_free(&outcome);
    executor_close(&running);
    return sound;
}

static bool try_trivial(const program *failed, build_purpose purpose, tl_error *error) {
    program trivial;
    bool sound = program_build_trivial(&trivial, failed, purpose, error);
    if (sound && !trivial.built)
        sound = fail_check(failed, false, telling_line(tl_text_span(&trivial.build_log)), error);
    else if (sound && purpose == TO_CHECK_RUNNING)
        sound = trivial_runs(failed, &trivial, error);
    program_free(&trivial);
    return sound;
}

static bool check(const program *failed, build_purpose purpose, string_list *passed,
                  tl_error *error) {
    if (!failed->language || failed->purpose != TO_BE_JUDGED)
        return true;
    pthread_mutex_lock(&lock);
    g_autofree char *key =
        string_format("%s %d", failed->language->name, program_is_confined(failed));
    bool sound = list_holds(passed, key);
    if (!sound && try_trivial(failed, purpose, error)) {
        list_add(passed, key);
        sound = true;
    }
    pthread_mutex_unlock(&lock);
    return sound;
}

bool language_builds_here(const program *failed, tl_error *error) {
    return check(failed, TO_CHECK_BUILDING, &builders, error);
}

bool language_runs_here(const program *failed, tl_error *error) {
    return check(failed, TO_CHECK_RUNNING, &runners, error);
}
