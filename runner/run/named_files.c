#include "runner/run/named_files.h"

#include "runner/process/system_error.h"
#include "runner/run/run_files.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static bool is_plain_name(const char *option, const char *name, tl_error *error) {
    bool is_plain = !name || (*name && strlen(name) <= NAME_MAX && !strpbrk(name, "/\\\n") &&
                              strcmp(name, ".") != 0 && strcmp(name, "..") != 0);
    return is_plain || TL_FAIL(error, TL_BAD_INPUT,
                               "%s %s: must be a plain file name with no folder, as the program "
                               "spells it",
                               option, name);
}

bool named_files_check(const program_kind *kind, tl_error *error) {
    if (kind->input_file && g_strcmp0(kind->input_file, kind->output_file) == 0)
        return TL_FAIL(error, TL_BAD_INPUT, "--input-file and --output-file must differ");
    return is_plain_name("--input-file", kind->input_file, error) &&
           is_plain_name("--output-file", kind->output_file, error);
}

char *named_output_path(const program *built, const char *folder) {
    const char *name = built->request.kind.output_file;
    return name ? string_format("%s/%s", folder, name) : NULL;
}

static bool clear_away(const char *path, tl_error *error) {
    return unlink(path) == 0 || errno == ENOENT ||
           system_error_set(error, errno, "%s: cannot remove what an earlier run left", path);
}

bool named_files_lay_out(const program *built, const char *folder, run_order *order,
                         tl_error *error) {
    const program_kind *kind = &built->request.kind;
    if (order->output_path && !clear_away(order->output_path, error))
        return false;
    if (!kind->input_file)
        return true;
    g_autofree char *path = string_format("%s/%s", folder, kind->input_file);
    tl_span input = order->input;
    if (!kind->is_reference)
        order->input = string_span("");
    return clear_away(path, error) && run_file_create(path, input, error);
}

void named_output_collect(const program *built, const run_order *order, run_outcome *outcome) {
    outcome->lacks_output_file = false;
    tl_text_truncate(&outcome->printed, 0);
    if (!order->output_path || outcome->was_abandoned)
        return;
    tl_text written = outcome->printed;
    size_t limit = (size_t)order->limits.output_bytes;
    bool exists = run_file_read(order->output_path, limit + 1, &written);
    if (written.length > limit) {
        tl_text_truncate(&written, limit);
        outcome->report.over = OVER_OUTPUT;
    }
    bool streams_count = !exists && built->request.kind.is_reference;
    outcome->lacks_output_file = !exists && !streams_count;
    outcome->printed = streams_count ? written : outcome->output;
    if (!streams_count)
        outcome->output = written;
}
