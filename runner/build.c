#include "runner/build.h"

#include "base/characters.h"
#include "base/memory.h"
#include "runner/attempts.h"
#include "runner/command.h"
#include "runner/verdict.h"
#include "system/files.h"

#include <string.h>

enum { SHOWN_LOG_BYTES = 3000 };

static const run_limits BUILD_LIMITS = {120, 240, 4LL << 30, 16 << 20};

static void keep_build_log(program *self, run_outcome *outcome) {
    tl_text *log = outcome->errors.length ? &outcome->errors : &outcome->output;
    program_restore_names(self, log);
    tl_text_escape(&self->build_log, tl_text_span(log), SHOWN_LOG_BYTES);
    if (outcome->report.over != WITHIN_LIMITS) {
        tl_text_add(&self->build_log, "the compiler ");
        describe_ending(outcome, &BUILD_LIMITS, &self->build_log);
    }
}

// The part of the command that decides how the program behaves, without tiltlab's own paths.
static void keep_build_command(program *self, const build_attempt *attempt) {
    string_list words = {0}, shown = {0};
    list_add_words(&words, attempt->command);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (strcmp(word, "{source}") == 0) {
            list_add(&shown, path_last_part(self->request.path));
        } else if (strcmp(word, "{includes}") != 0 && strcmp(word, "{object}") != 0 &&
                   !strstr(word, "{support}") && strncmp(word, "-J", 2) != 0) {
            string_list expanded = command_expand(self, word);
            list_add_all(&shown, expanded.items);
            list_free(&expanded);
        }
    }
    tl_text_truncate(&self->build_command, 0);
    text_add_command(&self->build_command, shown.items);
    list_free(&shown);
    list_free(&words);
}

static bool run_compiler(const program *self, const string_list *command, run_outcome *outcome,
                         tl_error *error) {
    char *temporary = string_format("TMPDIR=%s", self->folder);
    launch how = {.command = command->items,
                  .environment = (char *[]){temporary, "LC_ALL=C.UTF-8", NULL},
                  .folder = self->folder,
                  .inherits = INHERIT_TOOLCHAINS};
    bool ran = run_once(&how, (tl_span){"", 0}, &BUILD_LIMITS, outcome, error);
    free(temporary);
    return ran;
}

static bool lacks_standard(const run_outcome *outcome) {
    const char *log = tl_text_string(&outcome->errors);
    return strstr(log, "unrecognized command") && strstr(log, "-std=gnu");
}

static bool try_building(program *self, const build_attempt *attempt, tl_error *error) {
    self->standard = attempt->standard;
    string_list command = command_expand(self, attempt->command);
    run_outcome outcome = {0};
    bool ran = command_resolve(&command, attempt->package, error) &&
               run_compiler(self, &command, &outcome, error);
    self->built = ran && verdict_of_run(&outcome) == PASSED;
    if (self->built) {
        bool told = self->language->build_prints_tool && outcome.output.length;
        self->tool = tl_duplicate(told ? outcome.output.data : command.items[0]);
        keep_build_command(self, attempt);
        attempt_add_note(self, attempt);
    } else if (ran && !self->build_command.length && !lacks_standard(&outcome)) {
        keep_build_command(self, attempt);
        keep_build_log(self, &outcome);
    }
    outcome_free(&outcome);
    list_free(&command);
    return ran;
}

bool build_run(program *self, tl_error *error) {
    attempt_list attempts;
    if (!attempts_plan(self, &attempts, error))
        return false;
    for (size_t i = 0; i < attempts.count && !self->built; i++)
        if (!try_building(self, &attempts.items[i], error))
            return false;
    return true;
}
