#include "runner/program.h"

#include "base/characters.h"
#include "base/memory.h"
#include "runner/command.h"
#include "runner/java.h"
#include "runner/source.h"
#include "runner/verdict.h"
#include "system/files.h"

#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT_BYTES = 1 << 20, SHOWN_LOG_BYTES = 3000 };

static const run_limits BUILD_LIMITS = {120, 240, 4LL << 30, 16 << 20};

const char *program_name(const program_request *request) {
    return request->path ? request->path : request->command[0];
}

static void set_limits(program *subject) {
    static const language plain = {.time_factor = 1, .memory_factor = 1};
    const language *allowance = subject->language ? subject->language : &plain;
    const program_request *request = &subject->request;
    double seconds = request->exact_seconds;
    if (seconds == 0)
        seconds = request->seconds * allowance->time_factor + allowance->extra_seconds;
    subject->megabytes = request->exact_megabytes;
    if (subject->megabytes == 0)
        subject->megabytes =
            request->megabytes * allowance->memory_factor + allowance->extra_megabytes;
    subject->limits = (run_limits){
        seconds, 2 * seconds + 1,
        (int64_t)(subject->megabytes + allowance->runtime_megabytes) << 20, OUTPUT_LIMIT_BYTES};
}

void program_restore_names(const program *subject, tl_text *message) {
    if (!subject->language)
        return;
    char *prefix = string_format("%s/", subject->folder);
    text_replace(message, prefix, "");
    text_replace(message, subject->source_name, path_last_part(subject->request.path));
    free(prefix);
}

// Visual Studio projects include these, and they hold nothing that a solution needs.
static bool stub_missing_headers(program *subject, tl_error *error) {
    static const char *const headers[] = {"pch.h", "stdafx.h"};
    for (size_t i = 0; i < COUNT_OF(headers) && error->kind == TL_NO_ERROR; i++) {
        char *home = path_folder(subject->request.path);
        char *own = string_format("%s/%s", home, headers[i]);
        char *stub = string_format("%s/stubs/%s", subject->folder, headers[i]);
        if (strstr(tl_text_string(&subject->source), headers[i]) && !path_exists(own) &&
            file_write(stub, (tl_span){"", 0}, error))
            list_adopt(
                &subject->notes,
                string_format("It includes %s, which a judge does not have; an empty one stood in.",
                              headers[i]));
        free(stub);
        free(own);
        free(home);
    }
    return error->kind == TL_NO_ERROR;
}

static bool copy_source(program *subject, tl_error *error) {
    const char *encoding = source_to_utf8(&subject->source);
    if (encoding)
        list_adopt(&subject->notes,
                   string_format("The source is saved in %s; a UTF-8 copy was built.", encoding));
    if (subject->language->names_file_by_class) {
        java_find_names(tl_text_span(&subject->source), &subject->source_name,
                        &subject->main_class);
        if (strcmp(subject->main_class, "Main") != 0)
            list_adopt(
                &subject->notes,
                string_format("It was run as the class %s; a judge wants Main, in no package.",
                              subject->main_class));
    } else {
        subject->source_name = tl_duplicate(subject->language->source_name);
    }
    return file_write_in(subject->folder, subject->source_name, tl_text_span(&subject->source),
                         error) &&
           stub_missing_headers(subject, error);
}

static void keep_build_log(program *subject, run_outcome *outcome) {
    tl_text *log = outcome->errors.length ? &outcome->errors : &outcome->output;
    program_restore_names(subject, log);
    tl_text_escape(&subject->build_log, tl_text_span(log), SHOWN_LOG_BYTES);
    if (outcome->report.over != WITHIN_LIMITS) {
        tl_text_add(&subject->build_log, "the compiler ");
        describe_ending(outcome, &BUILD_LIMITS, &subject->build_log);
    }
}

// The part of the command that decides how the program behaves, without the scratch paths.
static void keep_build_command(program *subject, const string_list *command) {
    string_list shown = {0};
    for (size_t i = 0; i < command->count; i++) {
        const char *word = command->items[i];
        if (strcmp(word, "-iquote") == 0 || strcmp(word, "-idirafter") == 0)
            i++;
        else if (strcmp(word, subject->source_name) == 0)
            list_add(&shown, path_last_part(subject->request.path));
        else if (!strstr(word, "/support/") && strncmp(word, "-J", 2) != 0)
            list_add(&shown, word);
    }
    tl_text_truncate(&subject->build_command, 0);
    text_add_command(&subject->build_command, shown.items);
    list_free(&shown);
}

static bool try_building(program *subject, const build_attempt *attempt, tl_error *error) {
    string_list command = command_expand(subject, attempt->command), environment = {0};
    list_adopt(&environment, string_format("TMPDIR=%s", subject->folder));
    list_add(&environment, "LC_ALL=C.UTF-8");
    run_outcome outcome = {0};
    bool first = attempt == subject->language->attempts;
    string_list shown = {0};
    list_add_all(&shown, command.items);
    bool ran =
        command_resolve(&command, attempt->package, error) &&
        run_once(&(launch){command.items, environment.items, subject->folder, 0, START_FRESH},
                 (tl_span){"", 0}, &BUILD_LIMITS, &outcome, error);
    subject->built = ran && verdict_of_run(&outcome) == PASSED;
    if (first || subject->built)
        keep_build_command(subject, &shown);
    if (subject->built) {
        bool told = subject->language->build_prints_tool && outcome.output.length;
        subject->tool = tl_duplicate(told ? outcome.output.data : command.items[0]);
        if (attempt->note)
            list_add(&subject->notes, attempt->note);
    } else if (ran && first) {
        keep_build_log(subject, &outcome);
    }
    outcome_free(&outcome);
    list_free(&shown);
    list_free(&environment);
    list_free(&command);
    return ran;
}

static bool build_source(program *subject, tl_error *error) {
    const language *row = subject->language;
    if (!copy_source(subject, error))
        return false;
    for (int i = 0; i < MOST_ATTEMPTS && row->attempts[i].command && !subject->built; i++)
        if (!try_building(subject, &row->attempts[i], error))
            return false;
    if (!subject->built)
        return true;
    subject->run = command_expand(subject, row->run);
    subject->run_quickly = command_expand(subject, row->run_quickly ? row->run_quickly : row->run);
    return command_resolve(&subject->run, row->attempts[0].package, error) &&
           command_resolve(&subject->run_quickly, row->attempts[0].package, error);
}

static bool accept_command(program *subject, tl_error *error) {
    list_add_all(&subject->run, subject->request.command);
    if (!command_resolve(&subject->run, NULL, error))
        return false;
    const char *path = subject->run.items[0];
    subject->built = access(path, X_OK) == 0 && !path_is_folder(path);
    return subject->built ||
           TL_FAIL(error, TL_BAD_INPUT, "%s: %s", path,
                   path_exists(path) ? "is not an executable file" : "no such command");
}

bool program_build(program *subject, const program_request *request, tl_error *error) {
    *subject = (program){.request = *request};
    if (request->path &&
        (!file_read(request->path, &subject->source, error) ||
         !(subject->language = language_find(request->language, request->path, error))))
        return false;
    set_limits(subject);
    subject->folder = scratch_make(NULL, error);
    if (!subject->folder)
        return false;
    return request->path ? build_source(subject, error) : accept_command(subject, error);
}

void program_free(program *subject) {
    free(subject->source_name);
    free(subject->main_class);
    free(subject->tool);
    tl_text_free(&subject->source);
    tl_text_free(&subject->build_log);
    tl_text_free(&subject->build_command);
    list_free(&subject->notes);
    list_free(&subject->run);
    list_free(&subject->run_quickly);
    scratch_remove(subject->folder);
    *subject = (program){0};
}
