// tiltlab report
#include "report/report.h"
#include "cli/options/groups.h"
#include "cli/output/problem_facts.h"

static int run(void *options, tl_error *error) {
    const char *folder = ((const string_list *)options)->items[0];
    g_auto(string_list) skipped = {0};

    bool written = report_write(folder, &BUILTIN_FACTS, &skipped, error);
    for (size_t i = 0; i < skipped.count; i++)
        say("skipped %s", skipped.items[i]);
    g_autofree char *path = string_format("%s/report.html", folder);
    if (written)
        print_line(stdout, "", path);
    return ALL_IS_WELL;
}

static const option_row OPTIONS[] = {{.finish = take_files, .kind = LIST_FIELD}, {0}};

const command report_command = {
    .name = "report",
    .arguments = "DIR",
    .summary = N_("Make one HTML page from the results saved in a folder"),
    .details = N_("Writes DIR/report.html, which needs no network, and prints its path. A damaged "
                  "result file is named and skipped. Needs gnuplot."),
    .example = "tiltlab report tiltlab-out",
    .options = OPTIONS,
    .options_size = sizeof(string_list),
    .least_files = 1,
    .most_files = 1,
    .run = run,
};
