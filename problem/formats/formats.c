#include "problem/formats/formats.h"

#include "problem/formats/folder/reader.h"
#include "system/files.h"

// The first is taken whose mark the folder holds. Every folder has the last one's.
static const struct {
    const char *mark;
    bool (*read)(const char *folder, problem_model *problem, tl_error *error);
} FORMATS[] = {
    {".", folder_read},
};

bool formats_read(const char *folder, problem_model *problem, tl_error *error) {
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_autofree char *mark = string_format("%s/%s", folder, FORMATS[i].mark);
        if (path_exists(mark))
            return FORMATS[i].read(folder, problem, error);
    }
    return TL_FAIL(error, TL_BAD_INPUT, "%s: cannot read the folder", folder);
}
