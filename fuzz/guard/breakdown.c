#include "fuzz/guard/breakdown.h"

#include "base/characters.h"
#include "base/translation.h"
#include "system/files.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { SHOWN_BYTES_OF_A_LINE = 120 };

void breakdown_describe(const breakdown *failure, const char *name, tl_text *out) {
    const char *signal_name = sigabbrev_np(failure->number);
    // Not translated: the words of libstdc++.
    bool has_thrown = strstr(failure->errors, "terminate called after throwing");
    if (failure->kind == CRASHED && has_thrown)
        tl_text_format(out, _("%s crashed: it threw an exception that nothing caught"), name);
    else if (failure->kind == CRASHED)
        tl_text_format(out, _("%s crashed (SIG%s)"), name, signal_name ? signal_name : "?");
    else if (failure->kind == OVERFLOWED_STACK)
        tl_text_format(out, _("%s crashed: its stack overflowed, as in endless recursion"), name);
    else if (failure->kind == EXITED)
        tl_text_format(out, _("%s called exit(%d), where it should return its answer"), name,
                       failure->number);
    else if (failure->kind == RAN_ON)
        tl_text_format(out, _("%s did not finish in %d s: an endless loop, or far too slow"), name,
                       failure->problem->seconds);
    else if (failure->kind == TOOK_TOO_MUCH_MEMORY)
        tl_text_format(out, _("%s took more than %d MB, perhaps in an endless loop"), name,
                       failure->problem->megabytes);
    else
        tl_text_format(out, _("%s returned without setting its answer"), name);
}

// For each frame, and each call that was inlined into it, a line with the function and a line with
// FILE:LINE. NULL if addr2line is missing.
static char *ask_addr2line(const breakdown *failure, const solver_file *file) {
    g_auto(string_list) command = {0};
    list_add_words(&command, "addr2line -f -i -e");
    list_adopt(&command, file ? string_format("/proc/%d/fd/%d", getpid(), file->library)
                              : own_program_path());
    for (size_t i = 0; i < MOST_FRAMES && failure->frames[i]; i++)
        list_adopt(&command, string_format("%" PRIxPTR, failure->frames[i]));
    char *places = NULL;
    g_spawn_sync(NULL, command.items, NULL,
                 G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                 NULL, NULL, &places, NULL, NULL, NULL);
    return places;
}

static void quote_line(tl_span source, long number, tl_text *out) {
    tl_span line = {"", 0};
    for (long i = 0; i < number; i++)
        line = tl_span_line(&source);
    g_autofree char *words = g_strstrip(g_strndup(line.data, line.length));
    if (!*words)
        return;
    tl_text_format(out, "%6ld | ", number);
    tl_text_escape(out, string_span(words), SHOWN_BYTES_OF_A_LINE);
    tl_text_add(out, "\n");
}

// False for a place that is unknown, or in a library's code. It cuts `place` short.
static bool add_place(const char *function, char *place, const solver_file *file, tl_text *out) {
    char *colon = strrchr(place, ':');
    long number = colon ? strtol(colon + 1, NULL, 10) : 0;
    if (number <= 0 || g_str_has_prefix(function, "tl_") || strstr(place, "/include/c++/") ||
        g_str_has_prefix(place, "/usr/include/") || g_str_has_prefix(place, "/usr/lib/") ||
        strstr(place, "fuzz/guard/"))
        return false;
    *colon = '\0';
    bool is_own = file && strcmp(path_last_part(place), file->copy_name) == 0;
    g_autofree char *words = string_format(_("At %s:%ld"), is_own ? file->path : place, number);
    tl_text_escape(out, string_span(words), SIZE_MAX);
    tl_text_add(out, "\n");
    g_auto(tl_text) other = {0};
    if (is_own || file_read_regular(place, &other))
        quote_line(tl_text_span(is_own ? &file->source : &other), number, out);
    return true;
}

void breakdown_locate(const breakdown *failure, const solver_file *file, tl_text *out) {
    g_autofree char *places = failure->frames[0] ? ask_addr2line(failure, file) : NULL;
    g_auto(GStrv) lines = g_strsplit(places ? places : "", "\n", 0);
    for (char **pair = lines; pair[0] && pair[1] && !add_place(pair[0], pair[1], file, out);)
        pair += 2;
    g_autofree char *errors = g_strchomp(g_strdup(failure->errors));
    if (!*errors)
        return;
    tl_text_format(out, "%s\n", _("Standard error, its end"));
    tl_text_escape(out, string_span(errors), SIZE_MAX);
    tl_text_add(out, "\n");
}
