#include "runner/watching/stops.h"

#include "base/memory.h"
#include "runner/build/compiler.h"
#include "runner/executor.h"
#include "runner/languages/traces.h"
#include "runner/process/verdict.h"
#include "runner/run/rules.h"
#include "runner/support/probe/probe.h"
#include "system/files.h"

#include <math.h>

static const double LEAST_WINDOW = 0.25;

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
        from = fmax(from, variant->language->runs_on->stops->seconds_to_start);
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
        if (!line_is_indented(line)) {
            is_settled = false;
            is_innermost = true;
            continue;
        }
        is_settled |=
            is_innermost && holds_sign(line, built->language->runs_on->stops->waiting_sign);
        is_innermost = false;
        int place = is_settled ? 0 : trace_place_in(built, line);
        add_stop(stops, place);
        is_settled |= place != 0;
    }
}

// Answers with each address on a line, and then its places from the innermost inlined call on.
static bool look_up(const program *debuggable, tl_span addresses, run_outcome *outcome) {
    g_autofree char *tool = program_find("addr2line");
    g_auto(tl_text) rules = {0};
    if (!tool || !rules_for_building(debuggable, tool, NULL, &rules, &(tl_error){0}))
        return false;
    launch how = {.command = (char *[]){tool, "-a", "-i", "-e", debuggable->run.items[0], NULL},
                  .rules = tl_text_span(&rules)};
    return tool_succeeds(debuggable, how, addresses, &(run_limits){10, 20, 1 << 30, 64 << 20},
                         outcome);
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

static void stop_by_probe(const program *built, const stop_method *method, const stops_job *job,
                          stop_list *stops) {
    program_request request = built->request;
    request.flags = language_flags_with(built->language, &request, method->probe_flags);
    g_auto(program) debuggable = {0};
    g_auto(run_outcome) outcome = {0};
    if (!program_rebuild(&debuggable, built, &request))
        return;
    debuggable.is_probed = true;
    if (run_stopped(&debuggable, job, job->sleeps ? PROBE_STOPS_ASLEEP : PROBE_STOPS, &outcome))
        read_addresses(&debuggable, tl_text_span(&outcome.side), stops);
}

static void stop_by_prelude(const program *built, const stop_method *method, const stops_job *job,
                            stop_list *stops) {
    g_autofree char *prelude = shared_data_path(method->prelude);
    program_request request = built->request;
    request.prelude = prelude;
    g_auto(program) watched = {0};
    g_auto(run_outcome) outcome = {0};
    if (program_rebuild(&watched, built, &request) &&
        run_stopped(&watched, job, method->prelude_has_timer ? PROBE_STOPS : NULL, &outcome))
        read_threads(&watched, tl_text_span(&outcome.side), stops);
}

static void stop_by_signal(const program *built, const stop_method *method, const stops_job *job,
                           stop_list *stops) {
    g_auto(string_list) command = {0};
    list_add_all(&command, (char *[]){built->run.items[0], (char *)method->option, NULL});
    list_add_all(&command, built->run.items + 1);
    program variant = *built;
    variant.run = command;
    g_auto(run_outcome) outcome = {0};
    if (!run_stopped(&variant, job, NULL, &outcome))
        return;
    tl_span errors = tl_text_span(&outcome.errors);
    if (method->final_heading)
        add_stop(stops, trace_after(built, errors, method->final_heading).line);
    else
        read_threads(built, errors, stops);
}

stop_list stops_take(const program *built, const stops_job *job) {
    const stop_method *method = built->language ? built->language->runs_on->stops : NULL;
    stop_list stops = {0};
    if (method && method->probe_flags)
        stop_by_probe(built, method, job, &stops);
    else if (method && method->prelude)
        stop_by_prelude(built, method, job, &stops);
    else if (method)
        stop_by_signal(built, method, job, &stops);
    return stops;
}
