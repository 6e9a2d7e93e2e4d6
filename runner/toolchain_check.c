#include "runner/toolchain_check.h"

#include "base/translation.h"
#include "runner/build/build.h"
#include "runner/process/verdict.h"
#include "runner/run/workplace.h"

static bool fail_check(const program *failed, bool was_built, tl_span reason, tl_error *error) {
    return TL_FAIL(
        error, TL_FAILURE,
        was_built ? N_("cannot judge %s: even a trivial %s program does not run here: %.*s%s")
                  : N_("cannot judge %s: even a trivial %s program does not build here: %.*s%s"),
        program_name(&failed->request), failed->language->name, (int)reason.length, reason.data,
        program_is_confined(failed) ? _("\nIt was confined; --no-sandbox turns that off.") : "");
}

static bool try_trivial(const program *failed, build_purpose purpose, tl_error *error) {
    g_auto(program) trivial = {0};
    if (!build_trivial(&trivial, failed, failed->language, purpose, error))
        return false;
    if (!trivial.built)
        return fail_check(failed, false, telling_line(tl_text_span(&trivial.build_log)), error);
    if (purpose == TO_CHECK_BUILDING)
        return true;
    g_auto(workplace) place = workplace_open(&trivial);
    g_auto(run_outcome) outcome = {0};
    if (!workplace_run(&place, &(run_order){.limits = trivial.limits}, &outcome, error))
        return false;
    if (verdict_of_run(&outcome) == PASSED)
        return true;
    g_auto(tl_text) reason = {0};
    describe_ending(&outcome, &trivial.limits, &reason);
    return fail_check(failed, true, tl_text_span(&reason), error);
}

bool toolchain_works(const program *failed, build_purpose purpose, tl_error *error) {
    static GMutex lock;
    static string_list passed;
    if (!failed->language)
        return true;
    g_autofree char *key =
        string_format("%s %d %d", failed->language->name, purpose, program_is_confined(failed));
    g_mutex_lock(&lock);
    bool has_passed = list_holds(&passed, key) || try_trivial(failed, purpose, error);
    if (has_passed)
        list_add_once(&passed, key);
    g_mutex_unlock(&lock);
    return has_passed;
}
