#include "runner/model/program_data.h"

#include "system/encoding.h"
#include "system/files.h"

#include <unistd.h>

enum { OUTPUT_LIMIT_BYTES = 1 << 20, SANITIZED_STACK = 256 << 20 };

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

void program_set_limits(program *self) {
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

void program_restore_names(const program *self, tl_text *message) {
    if (!self->language)
        return;
    g_autofree char *prefix = string_format("%s/", self->folder);
    text_replace(message, prefix, "");
    text_replace(message, HEADER_COPIES "/", "/");
    text_replace(message, self->source_name, path_last_part(self->request.path));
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
