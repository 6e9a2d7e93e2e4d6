// The few warnings of a C or C++ compiler that nearly always mean a mistake.
#include "judge/explain/experiments.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/languages/traces.h"

#include <string.h>

static const char OPTIONS[] =
    "-Wreturn-type -Wuninitialized -Wmaybe-uninitialized -Wformat -Wparentheses -Wempty-body "
    "-Wsequence-point -Wunused-value -fno-diagnostics-show-caret";
// Not translated: these are the compiler's words.
static const char *const TELLING[] = {
    "[-Wuninitialized]",
    "[-Wdiv-by-zero]",
    "[-Woverflow]",
    "[-Wsequence-point]",
    "[-Wshift-count-overflow]",
    "[-Waggressive-loop-optimizations]",
    "statement has no effect",
    "statement with no effect",
    "assignment used as truth value",
    "parentheses around comparison in operand",
    "empty body in an",
    "no return statement in function returning non-void",
};
enum { MOST_SHOWN = 3 };

// "format '%d' expects argument of type 'int', but argument 2 has type 'long long int'"
static bool is_harmful_format(tl_span message) {
    const char *but = memmem(message.data, message.length, ", but ", strlen(", but "));
    if (!span_holds(message, "[-Wformat=]"))
        return false;
    // Not translated: the compiler's words.
    if (!but)
        return span_holds(message, "expects a matching");
    tl_span wanted = {message.data, (size_t)(but - message.data)};
    tl_span given = {but, message.length - wanted.length};
    if (span_holds(given, "(*)[") || span_holds(given, "size_t") || span_holds(given, "size_type"))
        return false;
    // Long and long long are alike here, as are signed and unsigned; width and kind are not.
    static const char *const kinds[] = {"long", "short", "char", "bool", "float", "double", "*"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (span_holds(wanted, kinds[i]) != span_holds(given, kinds[i]))
            return true;
    return false;
}

static bool is_telling(tl_span message) {
    for (size_t i = 0; i < COUNT_OF(TELLING); i++)
        if (span_holds(message, TELLING[i]))
            return true;
    return is_harmful_format(message);
}

static bool rebuild_with(const program *tested, const char *more, bool wants_warnings,
                         program *variant, char **flags) {
    program_request request = tested->request;
    *flags = string_format("%s %s", request.flags ? request.flags : tested->language->flags, more);
    request.flags = *flags;
    request.wants_warnings = wants_warnings;
    return program_rebuild(variant, tested, &request);
}

// Right programs often draw "may be used uninitialized", so it is shown only where it matters.
static bool depends_on_unset_variables(const explain_job *job) {
    static const char *const fillings[] = {"-ftrivial-auto-var-init=zero",
                                           "-ftrivial-auto-var-init=pattern"};
    bool differs = false;
    for (size_t i = 0; i < COUNT_OF(fillings) && !differs && !explain_is_called_off(job); i++) {
        program filled;
        g_autofree char *flags = NULL;
        if (rebuild_with(job->tested, fillings[i], false, &filled, &flags)) {
            g_auto(trial) result = trial_of_variant(job, &filled, job->manner.cut_off);
            differs = result.outcome != TRIAL_BROKEN && !result.was_cut_off &&
                      !trials_end_alike(&result, &job->found->result);
        }
        program_free(&filled);
    }
    return differs;
}

static void add_warning(const program *tested, trace warning, observation *seen) {
    if (seen->line == 0)
        seen->line = warning.line;
    g_autofree char *place = source_place(tested, warning.line);
    tl_text_format(&seen->text,
                   seen->text.length ? _("\nAnd at %s: ") : _("The compiler warns at %s: "), place);
    text_add_cause(&seen->text, tested, warning);
}

void ask_for_warnings(const explain_job *job, explanation *why) {
    const program *tested = job->tested;
    if (!tested->language || !tested->language->has_sanitizers || explain_is_called_off(job))
        return;
    program warned;
    g_autofree char *flags = NULL;
    tl_span log = {"", 0};
    if (rebuild_with(tested, OPTIONS, true, &warned, &flags))
        log = tl_text_span(&warned.warnings);
    bool unset_matters =
        span_holds(log, "[-Wmaybe-uninitialized]") && depends_on_unset_variables(job);
    // The end of a function is often out of reach, and in C++ UBSan tells when it is reached.
    bool ends_matter = !span_starts_with(tl_text_span(&warned.build_command), "g++");
    int shown = 0, last_line = 0;
    for (trace warning; shown < MOST_SHOWN && (warning = trace_next_warning(tested, &log)).line;) {
        // Not translated: the compiler's words.
        if (warning.line != last_line &&
            (is_telling(warning.cause) ||
             (ends_matter && span_holds(warning.cause, "control reaches end of non-void")) ||
             (unset_matters && span_holds(warning.cause, "[-Wmaybe-uninitialized]")))) {
            add_warning(tested, warning, &why->observed[OBSERVED_WARNING]);
            last_line = warning.line;
            shown++;
        }
    }
    program_free(&warned);
}
