#include "runner/program.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/advice.h"
#include "runner/build/build.h"
#include "runner/build/command.h"
#include "runner/build/companions.h"
#include "runner/build/header_copies.h"
#include "runner/languages/java_seeds.h"
#include "runner/source/java.h"
#include "system/files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT_BYTES = 1 << 20, SANITIZED_STACK = 256 << 20 };

bool program_has_quick_path(const program *self) {
    return self->run_quickly.count > 0;
}

bool program_quick_time_is_true(const program *self) {
    return !self->language || self->language->quick_mode != START_RESIDENT;
}

bool program_has_stopwatch(const program *self) {
    return program_has_quick_path(self) && self->language->quick_mode == START_PRELOADED;
}

bool program_varies(const program *self) {
    return self->language && self->language->has_hash_seed;
}

// The C library gives every thread a stack of this size, and Linux refuses one that the machine
// cannot hold. An experiment under the sanitizers gets gigabytes for their sake, not for its stack.
int64_t program_stack_bytes(const program *self) {
    int64_t wanted = (int64_t)self->megabytes << 20;
    int64_t most = self->flags.has_own && build_flags_hold(&self->flags, "-fsanitize=")
                       ? SANITIZED_STACK
                       : (int64_t)sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
    return wanted < most ? wanted : most;
}

const char *program_name(const program_request *request) {
    return request->path ? request->path : request->command[0];
}

static void set_limits(program *self) {
    static const language plain = {.time_factor = 1, .memory_factor = 1};
    const language *allowance = self->language ? self->language : &plain;
    const program_request *request = &self->request;
    double seconds = request->exact_seconds;
    if (seconds == 0)
        seconds = request->seconds * allowance->time_factor + allowance->extra_seconds;
    self->megabytes = request->exact_megabytes;
    if (self->megabytes == 0)
        self->megabytes =
            request->megabytes * allowance->memory_factor + allowance->extra_megabytes;
    self->limits =
        (run_limits){seconds, 2 * seconds + 1, (int64_t)self->megabytes << 20, OUTPUT_LIMIT_BYTES};
}

void program_restore_names(const program *self, tl_text *message) {
    if (!self->language)
        return;
    g_autofree char *prefix = string_format("%s/", self->folder);
    text_replace(message, prefix, "");
    text_replace(message, HEADER_COPIES "/", "/");
    text_replace(message, self->source_name, path_last_part(self->request.path));
}

// Visual Studio projects include these, and they hold nothing that a solution needs.
static bool stub_missing_headers(program *self, tl_error *error) {
    static const char *const headers[] = {"pch.h", "stdafx.h"};
    for (size_t i = 0; i < COUNT_OF(headers) && error->kind == TL_NO_ERROR; i++) {
        g_autofree char *home = path_folder(self->request.path);
        g_autofree char *own = string_format("%s/%s", home, headers[i]);
        g_autofree char *stub = string_format("%s/stubs/%s", self->folder, headers[i]);
        if (strstr(tl_text_string(&self->source), headers[i]) && !path_exists(own) &&
            file_write(stub, (tl_span){"", 0}, error))
            list_adopt(&self->notes,
                       string_format(
                           _("It includes %s, which a judge does not have; an empty one stood in."),
                           headers[i]));
    }
    return error->kind == TL_NO_ERROR;
}

// Node.js and esbuild obey the nearest of these above the source, and TMPDIR may lie below one.
static bool fence_off_node(const program *self, tl_error *error) {
    tl_span nothing = string_span("{}");
    return self->language->runs_on != RUNTIME_NODE ||
           (file_write_in(self->folder, "package.json", nothing, error) &&
            (!self->language->product ||
             file_write_in(self->folder, "tsconfig.json", nothing, error)));
}

// Some compilers, such as that of JDK 8, write only into a folder that is there.
static bool make_product_folder(const program *self, tl_error *error) {
    if (!self->language->product_is_folder)
        return true;
    g_autofree char *path = string_format("%s/%s", self->folder, self->language->product);
    return folder_make(path, error);
}

static bool copy_source(program *self, tl_error *error) {
    const char *encoding = language_decode(self->language, &self->source);
    if (encoding)
        list_adopt(
            &self->notes,
            string_format(_("The source is saved in %s; a UTF-8 copy was built."), encoding));
    if (self->language->names_file_by_class) {
        java_find_names(tl_text_span(&self->source), &self->source_name, &self->main_class);
        if (self->request.repeatable)
            java_make_repeatable(&self->source);
        if (strcmp(self->main_class, "Main") != 0)
            list_adopt(
                &self->notes,
                string_format(_("It was run as the class %s; a judge wants Main, in no package."),
                              self->main_class));
    } else {
        self->source_name = tl_duplicate(self->language->source_name);
    }
    return file_write_in(self->folder, self->source_name, tl_text_span(&self->source), error) &&
           stub_missing_headers(self, error) && fence_off_node(self, error) &&
           make_product_folder(self, error) && companions_copy_imported(self, error);
}

// Without the dynamic loader nothing can be preloaded, and a sanitizer's library has to come first.
static bool can_be_preloaded(const program *self) {
    const char *flags = self->request.flags;
    return !flags || (!strstr(flags, "-static") && !strstr(flags, "-fsanitize"));
}

static bool prepare_commands(program *self, tl_error *error) {
    const language *row = self->language;
    const char *package = row->run_package ? row->run_package : row->attempts[0].package;
    bool has_prelude = self->request.prelude && row->run_with_prelude;
    self->run = command_expand(self, has_prelude ? row->run_with_prelude : row->run);
    if (!command_resolve(&self->run, package, error))
        return false;
    if (row->quick_mode == START_FRESH ||
        (row->quick_mode == START_PRELOADED && !can_be_preloaded(self)))
        return true;
    self->run_quickly = command_expand(self, row->run_quickly ? row->run_quickly : row->run);
    return command_resolve(&self->run_quickly, package, error);
}

static bool build_source(program *self, tl_error *error) {
    self->flags =
        build_flags_read(self->request.flags, self->request.users_flags, self->language->flags);
    if (!copy_source(self, error) || !build_run(self, error))
        return false;
    companions_add_note(self);
    advise_on_build(self);
    return !self->built || prepare_commands(self, error);
}

static bool accept_command(program *self, tl_error *error) {
    list_add_all(&self->run, self->request.command);
    if (!command_resolve(&self->run, NULL, error))
        return false;
    const char *path = self->run.items[0];
    self->built = access(path, X_OK) == 0 && !path_is_folder(path);
    return self->built ||
           TL_FAIL(error, TL_BAD_INPUT, "%s: %s", path,
                   path_exists(path) ? _("is not an executable file") : _("no such command"));
}

// Kotlin's compiler cannot build the resident JVM, which is written in Java. It is taken from the
// build of a trivial program, which the cache keeps.
static bool borrow_resident(const program *self) {
    tl_error ignored = {0};
    program model = {.request = self->request,
                     .language = language_find(self->language->resident_from, "", &ignored)};
    program lender;
    bool borrowed =
        program_build_trivial(&lender, &model, TO_CHECK_RUNNING, &ignored) && lender.built;
    if (borrowed) {
        g_autofree char *from = string_format("%s/%s", lender.folder, model.language->product);
        g_autofree char *to = string_format("%s/%s", self->folder, model.language->product);
        borrowed = rename(from, to) == 0;
    }
    program_free(&lender);
    return borrowed;
}

bool program_build(program *self, const program_request *request, tl_error *error) {
    *self = (program){.request = *request};
    if (request->path &&
        (!file_read(request->path, &self->source, error) ||
         !(self->language = language_find(request->language, request->path, error))))
        return false;
    set_limits(self);
    self->folder = scratch_make(NULL, error);
    if (!self->folder)
        return false;
    if (!request->path)
        return accept_command(self, error);
    if (!build_source(self, error))
        return false;
    if (self->built && self->language->resident_from && !borrow_resident(self))
        list_free(&self->run_quickly);
    return true;
}

bool program_rebuild(program *self, const program *model, const program_request *request) {
    return program_build(self, request, &(tl_error){0}) && self->built &&
           tl_span_equal(tl_text_span(&self->source), tl_text_span(&model->source));
}

bool program_build_trivial(program *self, const program *model, build_purpose purpose,
                           tl_error *error) {
    *self = (program){.request = {.path = model->request.path, .seconds = 20, .megabytes = 256},
                      .purpose = purpose,
                      .language = model->language};
    self->request.confined = model->request.confined;
    tl_text_add(&self->source, self->language->trivial_source);
    set_limits(self);
    self->folder = scratch_make(NULL, error);
    return self->folder && build_source(self, error);
}

void program_free(program *self) {
    free(self->source_name);
    free(self->main_class);
    free(self->tool);
    tl_text_free(&self->source);
    build_flags_free(&self->flags);
    list_free(&self->header_copy_options);
    tl_text_free(&self->build_log);
    tl_text_free(&self->warnings);
    tl_text_free(&self->build_command);
    list_free(&self->notes);
    list_free(&self->companions);
    list_free(&self->run);
    list_free(&self->run_quickly);
    scratch_remove(self->folder);
    *self = (program){0};
}
