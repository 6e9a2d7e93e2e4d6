#include "bench/conditions.h"

#include "base/memory.h"
#include "system/files.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

// The kernel counts in ticks, too few of which say nothing.
static const double LEAST_SECONDS = 1;

// tiltlab/problem.h defines it, and so is not included here.
__attribute__((weak)) void tl_built_without_optimisation(void);

bool solvers_are_optimised(void) {
    return tl_built_without_optimisation == NULL;
}

static double seconds_used_by(int who) {
    struct rusage usage = {0};
    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e-6;
}

usage_totals usage_so_far(void) {
    enum { USER, NICE, SYSTEM, IDLE, WAITING, INTERRUPTS, SOFT_INTERRUPTS, STOLEN, COLUMNS };
    usage_totals totals = {.own = seconds_used_by(RUSAGE_SELF) + seconds_used_by(RUSAGE_CHILDREN)};
    g_auto(tl_text) text = {0};
    if (file_read("/proc/stat", &text, &(tl_error){0}) &&
        g_str_has_prefix(tl_text_string(&text), "cpu ")) {
        char *rest = text.data + strlen("cpu ");
        for (int column = USER; column < COLUMNS; column++) {
            double seconds = strtod(rest, &rest) / (double)sysconf(_SC_CLK_TCK);
            if (column == IDLE || column == WAITING)
                totals.machine_idle += seconds;
            else
                totals.machine_busy += seconds;
        }
    }
    return totals;
}

// Virtual machines give one name to several generations, and ARM's kernels give none, so the
// numbers of the model follow it.
static void put_processor(json_object *result) {
    // Not translated: the kernel's words.
    static const char *const fields[] = {"\nmodel name\t", "\ncpu family\t", "\nmodel\t",
                                         "\nCPU implementer\t", "\nCPU part\t"};
    g_auto(tl_text) text = {0}, name = {0};
    file_read("/proc/cpuinfo", &text, &(tl_error){0});
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const char *line = strstr(tl_text_string(&text), fields[i]),
                   *value = line ? strstr(line, ": ") : NULL;
        if (value)
            tl_text_format(&name, "%s%.*s", name.length ? "/" : "", (int)strcspn(value + 2, "\n"),
                           value + 2);
    }
    json_put_string(result, KEY_PROCESSOR, name.data);
}

void put_conditions(json_object *result, usage_totals start) {
    usage_totals end = usage_so_far();
    double busy = end.machine_busy - start.machine_busy,
           all = busy + end.machine_idle - start.machine_idle;
    put_processor(result);
    json_put_bool(result, KEY_OPTIMISED, solvers_are_optimised());
    if (all >= LEAST_SECONDS)
        json_put_real(result, KEY_OTHER_LOAD, fmax(0, busy - (end.own - start.own)) / all);
}
