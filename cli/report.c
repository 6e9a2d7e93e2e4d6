// tiltlab report
#include "report/report.h"
#include "cli/commands.h"
#include "cli/results.h"
#include "cli/stories.h"

#include <stdlib.h>

static int run(const options *given, tl_error *error) {
    string_list skipped = {0};
    json_object *results = report_load(given->files.items[0], &skipped);
    for (size_t i = 0; i < json_length(results); i++)
        add_missing_stories(json_item(results, i));
    bool written = report_write(given->files.items[0], results, &skipped, error);
    json_object_put(results);
    for (size_t i = 0; i < skipped.count; i++)
        say("skipped %s", skipped.items[i]);
    char *path = string_format("%s/report.html", given->files.items[0]);
    if (written)
        print_line("", path);
    free(path);
    list_free(&skipped);
    return ALL_IS_WELL;
}

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = "Make one HTML page from the results saved in a folder",
    .details = "Writes DIR/report.html, which needs no network, and prints its path. A damaged "
               "result file is named and skipped. Needs gnuplot.",
    .example = "tiltlab report tiltlab-out",
    .option_names = "",
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
