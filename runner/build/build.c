#include "runner/build/build.h"

#include "base/characters.h"
#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/attempts.h"
#include "runner/build/command.h"
#include "runner/build/companions.h"
#include "runner/build/compiler.h"
#include "runner/build/header_copies.h"
#include "runner/build/toolchain_check.h"
#include "runner/cache/build_key.h"
#include "runner/cache/precompiled.h"
#include "runner/cache/products.h"
#include "runner/process/failure_cause.h"
#include "runner/process/verdict.h"
#include "system/files.h"

#include <string.h>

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

// Or they could push the errors out of what is shown. Notes and quoted lines go with their message.
static void drop_gcc_warnings(tl_text *log) {
    tl_text kept = {0};
    bool is_warning = false;
    for (tl_span rest = tl_text_span(log); rest.length;) {
        tl_span line = tl_span_line(&rest);
        // Not translated: GCC's words.
        if (!span_starts_with(line, " ") && !span_holds(line, ": note: "))
            is_warning = span_holds(line, ": warning: ");
        if (!is_warning)
            tl_text_format(&kept, "%.*s\n", (int)line.length, line.data);
    }
    tl_text_free(log);
    *log = kept;
}

static bool is_worth_showing(const char *pattern) {
    static const char *const hidden[] = {"{includes}", "{copies}", "{object}", "{libraries}"};
    for (size_t i = 0; i < COUNT_OF(hidden); i++)
        if (strcmp(pattern, hidden[i]) == 0)
            return false;
    return !strstr(pattern, "{support}") && strncmp(pattern, "-J", 2) != 0;
}

// The part of the command that decides how the program behaves, without tiltlab's own paths.
static void keep_build_command(program *self, const build_attempt *attempt) {
    g_auto(string_list) patterns = {0}, shown = {0};
    list_add_words(&patterns, attempt->command);
    for (size_t i = 0; i < patterns.count; i++) {
        if (strcmp(patterns.items[i], "{source}") == 0) {
            const char *name = path_last_part(self->request.path);
            list_adopt(&shown, string_format("%s%s", *name == '-' ? "./" : "", name));
        } else if (is_worth_showing(patterns.items[i])) {
            g_auto(string_list) words = command_expand_attempt(self, attempt, patterns.items[i]);
            list_add_all(&shown, words.items);
        }
    }
    tl_text_truncate(&self->build_command, 0);
    text_add_command(&self->build_command, shown.items);
}

static void accept_attempt(program *self, const build_attempt *attempt) {
    self->built = true;
    tl_text_truncate(&self->build_log, 0);
    keep_build_command(self, attempt);
    attempt_add_note(self, attempt);
}

static bool lacks_standard(const run_outcome *outcome) {
    const char *log = tl_text_string(&outcome->errors);
    // Not translated: GCC's words.
    return strstr(log, "unrecognized command") && strstr(log, "-std=gnu");
}

// `command` is the attempt's own, or one with the same result.
static bool compile(program *self, const build_attempt *attempt, const char *command,
                    run_outcome *outcome, tl_error *error) {
    char *compiler = NULL;
    build_attempt to_run = *attempt;
    to_run.command = command;
    if (!compiler_run(self, &to_run, outcome, &compiler, error))
        return false;
    if (verdict_of_run(outcome) == PASSED) {
        bool told = self->language->build_prints_tool && outcome->output.length;
        self->tool = tl_duplicate(told ? outcome->output.data : compiler);
        if (self->request.wants_warnings)
            text_set(&self->warnings, tl_text_span(&outcome->errors));
        accept_attempt(self, attempt);
    }
    free(compiler);
    return true;
}

// Of several failures the first is shown, since it is the one that a judge would show.
static bool try_building(program *self, const build_attempt *attempt, tl_error *error) {
    g_auto(run_outcome) outcome = {0};
    bool sound = compile(self, attempt, attempt->command, &outcome, error);
    while (sound && !self->built && companions_copy_missed(self, tl_text_span(&outcome.errors)))
        sound = compile(self, attempt, attempt->command, &outcome, error);
    if (!self->built && self->language->has_headers)
        drop_gcc_warnings(&outcome.errors);
    sound = sound && (self->built || failed_build_is_own_doing(self, &outcome, error));
    if (sound && !self->built && !self->build_command.length && !lacks_standard(&outcome)) {
        keep_build_command(self, attempt);
        keep_build_log(self, &outcome);
    }
    return sound;
}

// A failure with the precompiled header says nothing, and the plain command follows.
static bool try_attempt(program *self, const build_attempt *attempt, tl_error *error) {
    char *command = precompiled_offer(self, attempt);
    if (!command) {
        bool sound = try_building(self, attempt, error);
        if (self->built)
            self->compiled_plainly = *attempt;
        return sound;
    }
    run_outcome outcome = {0};
    compile(self, attempt, command, &outcome, &(tl_error){0});
    outcome_free(&outcome);
    free(command);
    return precompiled_withdraw(self, error) && (self->built || try_building(self, attempt, error));
}

static bool try_attempts(program *self, const attempt_list *attempts, size_t *last,
                         tl_error *error) {
    *last = 0;
    for (size_t i = 0; i < attempts->count && !self->built; i++) {
        *last = i;
        if (!try_attempt(self, &attempts->items[i], error))
            return false;
    }
    return self->built || language_builds_here(self, error);
}

static bool make_key(const program *self, const attempt_list *attempts, cache_key *key) {
    return self->purpose != TO_CHECK_BUILDING && !self->request.wants_warnings &&
           self->companions.count == 0 &&
           build_key_make(self, attempts->items, attempts->count, tl_text_span(&self->source), key);
}

bool build_run(program *self, tl_error *error) {
    attempt_list attempts;
    if (!attempts_plan(self, &attempts, error))
        return false;
    cache_key key, key_after;
    size_t attempt = 0;
    bool cacheable = make_key(self, &attempts, &key);
    if (cacheable && products_restore(self, attempts.count, &attempt, &key)) {
        accept_attempt(self, &attempts.items[attempt]);
        return true;
    }
    if (!header_copies_make(self, error) || !try_attempts(self, &attempts, &attempt, error))
        return false;
    // A header that was saved during the build would leave the result under the wrong key.
    if (self->built && cacheable && make_key(self, &attempts, &key_after) &&
        strcmp(key.digits, key_after.digits) == 0)
        products_store(self, attempt, &key);
    return true;
}
