#include "runner/process/verdict.h"

#include "base/characters.h"
#include "base/translation.h"
#include "runner/process/system_error.h"

#include <signal.h>
#include <string.h>
#include <sys/wait.h>

const char *verdict_name(verdict kind) {
    static const char *const names[] = {"passed",        "wrong-answer",       "runtime-error",
                                        "time-limit",    "memory-limit",       "output-limit",
                                        "compile-error", "presentation-error", "time-limit"};
    return names[kind];
}

bool holds_sign(tl_span text, const char *signs) {
    for (const char *sign = signs; sign && *sign && text.length; sign += *sign == '|') {
        size_t length = strcspn(sign, "|");
        if (memmem(text.data, text.length, sign, length))
            return true;
        sign += length;
    }
    return false;
}

// A runtime with a heap limit of its own says so, and then exits as after any other error.
static bool ran_out_of_memory(const run_outcome *outcome) {
    // Not translated: the words of runtimes.
    return holds_sign(tl_text_span(&outcome->errors),
                      "MemoryError|std::bad_alloc|out of memory|memory allocation of");
}

verdict verdict_of_run(const run_outcome *outcome) {
    static const verdict by_excess[] = {
        [OVER_CPU] = TIME_LIMIT,          [OVER_WALL] = TIME_LIMIT,
        [OVER_MEMORY] = MEMORY_LIMIT,     [OVER_OUTPUT] = OUTPUT_LIMIT,
        [OVER_PROCESSES] = RUNTIME_ERROR,
    };
    int status = outcome->report.status;
    if (outcome->report.over != WITHIN_LIMITS)
        return by_excess[outcome->report.over];
    if (status == 0)
        return PASSED;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ)
        return OUTPUT_LIMIT;
    return ran_out_of_memory(outcome) ? MEMORY_LIMIT : RUNTIME_ERROR;
}

bool run_broke_down(const run_outcome *outcome) {
    const supervisor_report *report = &outcome->report;
    return report->over == OVER_WALL || (report->over == WITHIN_LIMITS && report->status != 0);
}

// Indented lines are stack frames or quoted source.
tl_span telling_line(tl_span errors) {
    tl_span last = {"", 0}, named = last;
    while (errors.length) {
        tl_span line = tl_span_line(&errors);
        if (line.length == 0 || line_is_indented(line))
            continue;
        last = line;
        if (span_starts_with(line, "SUMMARY: ")) // A sanitizer's.
            return line;
        if (holds_sign(line, "Error|Exception|panic") ||
            (span_holds(line, "error:") && !named.length))
            named = line;
    }
    return named.length ? named : last;
}

static void describe_crash(const run_outcome *outcome, tl_text *out) {
    int status = outcome->report.status;
    if (WIFSIGNALED(status)) {
        const char *name = sigabbrev_np(WTERMSIG(status));
        tl_text_format(out, _("killed by SIG%s (%s)"), name ? name : "NAL",
                       signal_meaning(WTERMSIG(status)));
    } else {
        tl_text_format(out, _("exit status %d"), WEXITSTATUS(status));
    }
    tl_span line = telling_line(tl_text_span(&outcome->errors));
    if (line.length) {
        tl_text_add(out, ": ");
        tl_text_escape(out, line, 300);
    }
}

void describe_ending(const run_outcome *outcome, const run_limits *limits, tl_text *out) {
    switch (outcome->report.over) {
    case OVER_CPU:
        tl_text_format(out, _("used more than %g s of CPU time"), limits->cpu_seconds);
        break;
    case OVER_WALL:
        tl_text_format(
            out,
            _("still running after %g s, with only %.2f s of CPU time used: it sleeps or waits"),
            limits->wall_seconds, outcome->report.cpu_seconds);
        break;
    case OVER_MEMORY:
        tl_text_format(out, _("used more than %lld MB of memory"),
                       (long long)(limits->memory_bytes >> 20));
        break;
    case OVER_OUTPUT:
        if (outcome->report.filled_disk)
            tl_text_add(out, _("wrote too many files, or too large ones"));
        else
            tl_text_format(out, _("printed more than %lld MB"),
                           (long long)(limits->output_bytes >> 20));
        break;
    case OVER_PROCESSES:
        tl_text_add(out, _("kept starting processes"));
        break;
    case WITHIN_LIMITS:
        describe_crash(outcome, out);
    }
}
