#include "runner/build/build_words.h"

#include <string.h>

// The user's flags decide what a warning means. GCC's -w also hides errors, such as that for
// narrowing, so it is only for builds of tiltlab's own, on which no verdict rests.
static bool is_quiet(const program *self) {
    return !self->request.wants_warnings &&
           (self->flags.has_own || (!self->flags.has_users && !self->language->has_headers));
}

bool build_words_expand(const program *self, const char *placeholder, string_list *command) {
    if (strcmp(placeholder, "{flags}") == 0) {
        list_add_all(command, self->flags.words.items);
    } else if (strcmp(placeholder, "{libraries}") == 0) {
        list_add_all(command, self->flags.libraries.items);
    } else if (strcmp(placeholder, "{copies}") == 0) {
        list_add_all(command, self->header_copy_options.items);
    } else if (strcmp(placeholder, "{edition}") == 0) {
        if (!build_flags_hold(&self->flags, "--edition"))
            list_add_words(command, "--edition 2021");
    } else if (strcmp(placeholder, "{quiet}") == 0) {
        if (is_quiet(self))
            list_add_words(command, self->language->quiet);
    } else {
        return false;
    }
    return true;
}
