#include "runner/edited_program.h"

#include "system/files.h"

bool program_build_edited(program *self, const program_request *original, tl_span source) {
    tl_error ignored = {0};
    g_autoptr(scratch_folder) scratch = scratch_make(NULL, &ignored);
    g_autofree char *path =
        string_format("%s/%s", scratch ? scratch : "", path_last_part(original->path));
    program_request request = *original;
    request.path = path;
    *self = (program){0};
    bool made = scratch && file_write(path, source, &ignored) &&
                program_build(self, &request, &ignored) && self->built;
    self->request.path = original->path;
    return made;
}
