#include "runner/build/attempts.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/build_key.h"
#include "runner/build/command.h"
#include "runner/build/companions.h"
#include "runner/build/compiler.h"
#include "runner/build/header_copies.h"
#include "runner/build/precompiled.h"
#include "runner/build/products.h"
#include "runner/process/verdict.h"
#include "runner/run/failure_cause.h"

enum { SHOWN_LOG_BYTES = 3000 };

static void keep_build_log(program *self, run_outcome *outcome) {
    tl_text *log = outcome->errors.length ? &outcome->errors : &outcome->output;
    program_restore_names(self, log);
    tl_text_escape(&self->build_log, tl_text_span(log), SHOWN_LOG_BYTES);
    if (outcome->report.over != WITHIN_LIMITS) {
        tl_text_add(&self->build_log, _("the compiler "));
        describe_ending(outcome, compiler_limits(self), &self->build_log);
    }
}

static void accept_attempt(program *self, const build_attempt *attempt) {
    self->built = true;
    self->attempt = attempt;
    tl_text_truncate(&self->build_log, 0);
    command_show(self, attempt->command, &self->build_command);
}

// `command` is the attempt's own, or one that has the same result with the precompiled `header`.
static bool compile(program *self, const build_attempt *attempt, const char *command,
                    const char *header, run_outcome *outcome, tl_error *error) {
    if (!compiler_run(self, command, attempt->package, header, outcome, error))
        return false;
    if (verdict_of_run(outcome) == PASSED) {
        bool told = self->language->build_prints_tool && outcome->output.length;
        self->tool = told ? tl_duplicate(outcome->output.data) : command_tool(command);
        if (self->request.wants_warnings)
            text_set(&self->warnings, tl_text_span(&outcome->errors));
        accept_attempt(self, attempt);
    }
    return true;
}

// Of several failures the first is shown, since it is the one that a judge would show.
static bool try_plainly(program *self, const build_attempt *attempt, tl_error *error) {
    g_auto(run_outcome) outcome = {0};
    do {
        if (!compile(self, attempt, attempt->command, NULL, &outcome, error))
            return false;
    } while (!self->built && companions_copy_missed(self, tl_text_span(&outcome.errors)));
    if (self->built)
        return true;
    bool tells = !self->language->trim_complaint || self->language->trim_complaint(&outcome.errors);
    if (!failed_build_is_own_doing(self, compiler_limits(self), &outcome, error))
        return false;
    if (tells && !self->build_command.length) {
        command_show(self, attempt->command, &self->build_command);
        keep_build_log(self, &outcome);
    }
    return true;
}

// A failure with the precompiled header says nothing, and the plain command follows.
static bool try_attempt(program *self, const build_attempt *attempt, tl_error *error) {
    g_autofree char *command = precompiled_offer(self, attempt);
    self->was_compiled_plainly = !command;
    if (command) {
        g_autofree char *header = precompiled_path(self);
        g_auto(run_outcome) outcome = {0};
        compile(self, attempt, command, header, &outcome, &(tl_error){0});
        if (!precompiled_withdraw(self, error))
            return false;
    }
    return self->built || try_plainly(self, attempt, error);
}

static bool make_key(const program *self, const attempt_list *attempts, cache_key *key) {
    const char *commands[MOST_ATTEMPTS + 1] = {0};
    for (size_t i = 0; i < attempts->count; i++)
        commands[i] = attempts->items[i]->command;
    return self->purpose != TO_CHECK_BUILDING && !self->request.wants_warnings &&
           self->companions.count == 0 &&
           build_key_make(self, commands, tl_text_span(&self->source), key);
}

bool attempts_make(program *self, tl_error *error) {
    const language *row = self->language;
    attempt_list attempts =
        row->plan_attempts ? row->plan_attempts(self) : (attempt_list){{&row->build}, 1};
    cache_key key, key_after;
    size_t next = 0;
    bool cacheable = make_key(self, &attempts, &key);
    if (cacheable && products_restore(self, attempts.count, &next, &key)) {
        accept_attempt(self, attempts.items[next]);
        return true;
    }
    if (!header_copies_make(self, error))
        return false;
    for (next = 0; next < attempts.count && !self->built; next++)
        if (!try_attempt(self, attempts.items[next], error))
            return false;
    // A header that was saved during the build would leave the result under the wrong key.
    if (self->built && cacheable && make_key(self, &attempts, &key_after) &&
        strcmp(key.digits, key_after.digits) == 0)
        products_store(self, next - 1, &key);
    return true;
}
