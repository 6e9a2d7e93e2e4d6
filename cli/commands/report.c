// tiltlab report
#include "report/report.h"
#include "base/translation.h"
#include "cli/commands/commands.h"
#include "cli/output/problem_facts.h"
#include "cli/output/results.h"

#include <stdlib.h>

static int run(const options *given, tl_error *error) {
    g_auto(string_list) skipped = {0};
    g_autoptr(json_object) results = report_load(given->files.items[0], &skipped);
    bool written = report_write(given->files.items[0], results, &skipped, &BUILTIN_FACTS, error);
    for (size_t i = 0; i < skipped.count; i++)
        say("skipped %s", skipped.items[i]);
    g_autofree char *path = string_format("%s/report.html", given->files.items[0]);
    if (written)
        print_line("", path);
    return ALL_IS_WELL;
}

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = N_("Make one HTML page from the results saved in a folder"),
    .details = N_("Writes DIR/report.html, which needs no network, and prints its path. A damaged "
                  "result file is named and skipped. Needs gnuplot."),
    .example = "tiltlab report tiltlab-out",
    .option_names = "",
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
