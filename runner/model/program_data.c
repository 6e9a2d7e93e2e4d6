#include "runner/model/program_data.h"

#include "system/encoding.h"
#include "system/files.h"

#include <string.h>
#include <unistd.h>

enum { OUTPUT_LIMIT_BYTES = 1 << 20, SANITIZED_STACK = 256 << 20 };

void program_adapter_free(program_adapter *self) {
    tl_text_free(&self->opening);
    tl_text_free(&self->closing);
    list_free(&self->words);
    list_free(&self->environment);
    tl_text_free(&self->files);
    tl_text_free(&self->refusal);
    *self = (program_adapter){0};
}

void program_free(program *self) {
    program_adapter_free(&self->adapter);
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
    list_free(&self->added_names);
    list_free(&self->run);
    list_free(&self->run_quickly);
    scratch_remove(self->folder);
    *self = (program){0};
}

void program_set_limits(program *self) {
    static const language plain = {.time_factor = 1, .memory_factor = 1};
    const language *allowance =
        self->language && !self->request.has_no_allowance ? self->language : &plain;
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

bool program_is_sanitized(const program *self) {
    return build_flags_hold(&self->flags, "-fsanitize=");
}

// The C library gives every thread a stack of this size, and Linux refuses one that the machine
// cannot hold. An experiment under the sanitizers gets gigabytes for their sake, not for its stack.
int64_t program_stack_bytes(const program *self) {
    int64_t most = self->flags.has_own && program_is_sanitized(self)
                       ? SANITIZED_STACK
                       : (int64_t)sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE);
    return MIN((int64_t)self->megabytes << 20, most);
}

const char *program_name(const program_request *request) {
    return request->path ? request->path : request->command[0];
}

string_list program_header_folders(const program *self) {
    string_list folders = {0};
    g_autofree char *home = path_folder(self->request.path);
    list_adopt(&folders, path_resolve(home));
    for (char *const *folder = self->request.include_folders; folder && *folder; folder++)
        list_adopt(&folders, path_resolve(*folder));
    return folders;
}

bool program_add_file(program *self, const char *name, tl_span contents, tl_error *error) {
    tl_text_format(&self->adapter.files, "%s %zu\n", name, contents.length);
    tl_text_append(&self->adapter.files, contents.data, contents.length);
    return file_write_in(self->folder, name, contents, error);
}

bool program_line_is_added(const program *self, int line) {
    return self->adapter.closing.length && (size_t)line > line_count(tl_text_span(&self->source));
}

// Not translated: the words of tools.
static bool is_about_wrapper(const program *self, tl_span line) {
    if (span_holds(line, WRAPPER_NAME) || span_holds(line, "__wrap_main"))
        return !span_holds(line, "undefined reference");
    tl_span place = span_from(line, self->source_name);
    span_advance(&place, strlen(self->source_name) + 1);
    return line_is_indented(line) &&
           (span_holds(line, "tiltlab_") || span_holds(line, "tiltlab::") ||
            span_holds(line, "node:internal/") ||
            (place.length && program_line_is_added(self, (int)strtol(place.data, NULL, 10))));
}

// A compiler's message goes on in the indented lines that quote the code.
static void hide_wrapper(const program *self, tl_text *message) {
    g_auto(tl_text) whole = *message;
    *message = (tl_text){0};
    bool is_quoting = false;
    for (tl_span rest = tl_text_span(&whole); rest.length;) {
        tl_span line = tl_span_line(&rest);
        bool is_hidden = is_about_wrapper(self, line) || (is_quoting && span_holds(line, " | "));
        is_quoting = is_hidden;
        if (!is_hidden)
            tl_text_append(message, line.data, (size_t)(rest.data - line.data));
    }
    if (self->adapter.entry)
        text_replace(message, self->adapter.entry, self->source_name);
}

// Where the first line is quoted, the mark below it moves left too.
static void hide_opening(const tl_text *opening, tl_text *message) {
    g_auto(tl_text) whole = *message;
    *message = (tl_text){0};
    bool follows_quote = false;
    for (tl_span rest = tl_text_span(&whole); rest.length;) {
        tl_span line = tl_span_line(&rest);
        bool is_quote = span_starts_with(line, opening->data);
        if (is_quote || (follows_quote && strspn(line.data, " ") >= opening->length))
            span_advance(&line, opening->length);
        follows_quote = is_quote;
        tl_text_append(message, line.data, (size_t)(rest.data - line.data));
    }
}

const char *program_source_shown(const program *self) {
    return self->request.is_shown_by_path ? self->request.path : path_last_part(self->request.path);
}

void program_restore_names(const program *self, tl_text *message) {
    if (!self->language)
        return;
    g_autofree char *prefix = string_format("%s/", self->folder);
    text_replace(message, prefix, "");
    text_replace(message, HEADER_COPIES "/", "/");
    if (self->adapter.entry || self->adapter.closing.length)
        hide_wrapper(self, message);
    if (self->adapter.opening.length)
        hide_opening(&self->adapter.opening, message);
    text_replace(message, self->source_name, program_source_shown(self));
}

const char *program_decode(const program *self, tl_text *source) {
    return self->language->may_declare_encoding ? script_to_utf8(source) : text_to_utf8(source);
}

const char *string_kept(char *string) {
    g_autofree char *given = string;
    return g_intern_string(given);
}

const char *language_flags_with(const language *row, const program_request *request,
                                const char *more) {
    return string_kept(string_format("%s %s", request->flags ? request->flags : row->flags, more));
}
