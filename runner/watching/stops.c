#include "runner/watching/stops.h"

#include "base/memory.h"
#include "runner/executor.h"
#include "runner/languages/traces.h"
#include "runner/sandbox/rules.h"
#include "runner/support/probe/probe.h"
#include "system/files.h"

#include <math.h>

// Before its runtime is up, SIGQUIT would end a program.
static const double SECONDS_TO_START = 0.15, SECONDS_TO_START_A_JVM = 0.5, LEAST_WINDOW = 0.25;

static void add_stop(stop_list *stops, int line) {
    if (line == 0)
        return;
    stops->lines = tl_reallocate(stops->lines, stops->count + 1, sizeof *stops->lines);
    stops->lines[stops->count++] = line;
}

// `variable` tells a probe or a prelude when to begin. With none, the supervisor sends SIGQUIT.
static bool run_stopped(program *variant, const stops_job *job, const char *variable,
                        run_outcome *outcome) {
    run_order order = job->order;
    double from = job->from_seconds;
    if (!variable) {
        bool is_jvm = variant->language->runs_on == RUNTIME_JVM;
        from = fmax(from, is_jvm ? SECONDS_TO_START_A_JVM : SECONDS_TO_START);
        order.limits.quit_seconds = from;
    }
    order.limits.cpu_seconds = order.limits.wall_seconds =
        fmax(job->to_seconds, from + LEAST_WINDOW);
    g_autofree char *setting = variable ? string_format("%s=%.0f", variable, 1000 * from) : NULL;
    char *environment[] = {setting, NULL};
    variant->environment = environment;
    executor runs;
    executor_open(&runs, variant);
    bool ran = executor_run(&runs, &order, outcome, &(tl_error){0}) && !outcome->was_abandoned;
    executor_close(&runs);
    variant->environment = NULL;
    return ran;
}

// A thread is a heading and then indented lines. One that waits for another is not counted.
static void read_threads(const program *built, tl_span dump, stop_list *stops) {
    bool is_settled = true, is_innermost = false;
    while (dump.length) {
        tl_span line = tl_span_line(&dump);
        if (line.length == 0 || (line.data[0] != ' ' && line.data[0] != '\t')) {
            is_settled = false;
            is_innermost = true;
            continue;
        }
        is_settled |= is_innermost &&
                      (span_holds(line, "State: WAITING") || span_holds(line, "/threading.py\""));
        is_innermost = false;
        int place = is_settled ? 0 : trace_place_in(built, line);
        add_stop(stops, place);
        is_settled |= place != 0;
    }
}

// Answers with each address on a line, and then its places from the innermost inlined call on.
static bool look_up(const program *debuggable, tl_span addresses, run_outcome *outcome) {
    char *tool = program_find("addr2line");
    if (!tool)
        return false;
    char *command[] = {tool, "-a", "-i", "-e", debuggable->run.items[0], NULL};
    g_auto(tl_text) rules = {0};
    tl_error ignored = {0};
    bool ran = rules_for_building(debuggable, tool, &rules, &ignored);
    launch how = {.command = command,
                  .folder = debuggable->folder,
                  .inherits = INHERIT_TOOLCHAINS,
                  .rules = tl_text_span(&rules)};
    ran = ran &&
          run_once(&how, addresses, &(run_limits){10, 20, 1 << 30, 64 << 20}, outcome, &ignored);
    free(tool);
    return ran;
}

static void read_addresses(const program *debuggable, tl_span calls, stop_list *stops) {
    g_auto(tl_text) addresses = {0};
    for (tl_span rest = calls; rest.length;) {
        tl_span stop = tl_span_line(&rest);
        tl_text_add(&addresses, "0\n"); // Parts one stop from the next.
        for (tl_span word; (word = tl_span_word(&stop)).length;)
            tl_text_format(&addresses, "%.*s\n", (int)word.length, word.data);
    }
    g_auto(run_outcome) found = {0};
    bool is_settled = true;
    if (calls.length && look_up(debuggable, tl_text_span(&addresses), &found)) {
        for (tl_span rest = tl_text_span(&found.output); rest.length;) {
            tl_span line = tl_span_line(&rest);
            if (span_starts_with(line, "0x") && strtoull(line.data, NULL, 16) == 0)
                is_settled = false;
            int place = is_settled ? 0 : trace_place_in(debuggable, line);
            add_stop(stops, place);
            is_settled |= place != 0;
        }
    }
}

static void stop_compiled(const program *built, const stops_job *job, run_outcome *outcome,
                          stop_list *stops) {
    program_request request = built->request;
    g_autofree char *flags =
        string_format("%s -g", request.flags ? request.flags : built->language->flags);
    request.flags = flags;
    program debuggable;
    bool is_built = program_rebuild(&debuggable, built, &request);
    debuggable.is_probed = true;
    if (is_built &&
        run_stopped(&debuggable, job, job->sleeps ? PROBE_STOPS_ASLEEP : PROBE_STOPS, outcome))
        read_addresses(&debuggable, tl_text_span(&outcome->side), stops);
    program_free(&debuggable);
}

static void stop_interpreted(const program *built, const stops_job *job, run_outcome *outcome,
                             stop_list *stops) {
    bool is_node = built->language->runs_on == RUNTIME_NODE;
    g_autofree char *prelude = shared_data_path(is_node ? "support/stops.js" : "support/stops.py");
    program_request request = built->request;
    request.prelude = prelude;
    program watched;
    if (program_rebuild(&watched, built, &request) &&
        run_stopped(&watched, job, is_node ? PROBE_STOPS : NULL, outcome))
        read_threads(&watched, tl_text_span(&outcome->side), stops);
    program_free(&watched);
}

// The JVM's best compiler leaves tight loops with no place at which they can be stopped.
static void stop_jvm(const program *built, const stops_job *job, run_outcome *outcome,
                     stop_list *stops) {
    program variant = *built;
    variant.run = (string_list){0};
    list_add_all(&variant.run, (char *[]){built->run.items[0], "-XX:TieredStopAtLevel=1", NULL});
    list_add_all(&variant.run, built->run.items + 1);
    if (run_stopped(&variant, job, NULL, outcome))
        read_threads(built, tl_text_span(&outcome->errors), stops);
    list_free(&variant.run);
}

// Go ends at the first SIGQUIT, having named the calls of the running goroutine first.
static void stop_go(const program *built, const stops_job *job, run_outcome *outcome,
                    stop_list *stops) {
    program variant = *built;
    if (!run_stopped(&variant, job, NULL, outcome))
        return;
    bool has_quit = false;
    for (tl_span rest = tl_text_span(&outcome->errors); rest.length && stops->count == 0;) {
        tl_span line = tl_span_line(&rest);
        has_quit |= span_holds(line, "SIGQUIT");
        add_stop(stops, has_quit ? trace_place_in(built, line) : 0);
    }
}

stop_list stops_take(const program *built, const stops_job *job) {
    static void (*const ways[RUNTIME_COUNT])(const program *, const stops_job *, run_outcome *,
                                             stop_list *) = {
        [RUNTIME_C] = stop_compiled, [RUNTIME_RUST] = stop_compiled,
        [RUNTIME_GO] = stop_go,      [RUNTIME_PYTHON] = stop_interpreted,
        [RUNTIME_JVM] = stop_jvm,    [RUNTIME_NODE] = stop_interpreted};
    stop_list stops = {0};
    g_auto(run_outcome) outcome = {0};
    if (built->language && ways[built->language->runs_on])
        ways[built->language->runs_on](built, job, &outcome, &stops);
    return stops;
}
