#include "runner/build/build.h"

#include "base/memory.h"
#include "base/translation.h"
#include "runner/build/attempts.h"
#include "runner/build/command.h"
#include "runner/build/companions.h"
#include "runner/process/verdict.h"
#include "system/files.h"

static const char *adopted(program *self, char *string) {
    list_adopt(&self->owned, string);
    return string;
}

static void ask_for_tape(program *self) {
    program_request *request = &self->request;
    if (self->language->tape_flags) {
        request->link_object = adopted(self, helper_program_path("tape.o"));
        request->flags = adopted(self, string_format("%s %s", request->flags ? request->flags : "",
                                                     self->language->tape_flags));
    } else if (self->language->tape_prelude) {
        request->prelude = adopted(self, shared_data_path(self->language->tape_prelude));
    }
}

// Some compilers, such as that of JDK 8, write only into a folder that is there.
static bool make_product_folder(const program *self, tl_error *error) {
    if (!self->language->product_is_folder)
        return true;
    g_autofree char *path = string_format("%s/%s", self->folder, self->language->product);
    return folder_make(path, error);
}

static bool lay_out(program *self, tl_error *error) {
    const char *encoding = program_decode(self, &self->source);
    if (encoding)
        list_adopt(
            &self->notes,
            string_format(_("The source is saved in %s; a UTF-8 copy was built."), encoding));
    if (self->language->source_name)
        self->source_name = tl_duplicate(self->language->source_name);
    return (!self->language->prepare || self->language->prepare(self, error)) &&
           file_write_in(self->folder, self->source_name, tl_text_span(&self->source), error) &&
           make_product_folder(self, error) && companions_copy_imported(self, error);
}

static void add_advice(program *self) {
    for (size_t i = 0; i < COUNT_OF(self->language->on_complaint); i++) {
        const message_advice *each = &self->language->on_complaint[i];
        if (holds_sign(tl_text_span(&self->build_log), each->signs))
            tl_text_format(&self->build_log, "\n%s\n", _(each->text));
    }
}

static bool prepare_commands(program *self, tl_error *error) {
    const language *row = self->language;
    const char *package = row->run_package ? row->run_package : self->attempt->package;
    bool has_prelude = self->request.prelude && row->run_with_prelude;
    self->run = command_expand(self, has_prelude ? row->run_with_prelude : row->run);
    self->run_quickly = command_expand(self, row->run_quickly ? row->run_quickly : row->run);
    return command_resolve(&self->run, package, error) &&
           command_resolve(&self->run_quickly, package, error);
}

bool build_source(program *self, tl_error *error) {
    const language *row = self->language;
    if (self->request.repeatable)
        ask_for_tape(self);
    self->flags = build_flags_read(self->request.flags, self->request.users_flags, row->flags,
                                   row->runs_on->path_options);
    self->quick = row->quick;
    if (!lay_out(self, error) || !attempts_make(self, error))
        return false;
    companions_add_note(self);
    add_advice(self);
    if (row->finish_build)
        row->finish_build(self);
    return !self->built || prepare_commands(self, error);
}

bool build_trivial(program *self, const program *model, const language *written_in,
                   build_purpose purpose, tl_error *error) {
    *self = (program){.request = {.path = model->request.path,
                                  .seconds = 20,
                                  .megabytes = 256,
                                  .confined = model->request.confined},
                      .purpose = purpose,
                      .language = written_in,
                      .runtimes = model->runtimes,
                      .kept_variables = model->kept_variables};
    tl_text_add(&self->source, written_in->trivial_source);
    program_set_limits(self);
    self->folder = scratch_make(NULL, error);
    return self->folder && build_source(self, error);
}
