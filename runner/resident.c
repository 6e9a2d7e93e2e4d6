#include "runner/resident.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOOK_MILLISECONDS = 20 };

typedef struct {
    unsigned char exit_status;
    unsigned char reusable; // Zero if some of the program's threads live on.
} resident_report;

bool resident_start(session *jvm, int64_t memory_bytes, clockid_t *cpu_clock) {
    run_limits limits = NO_LIMITS;
    limits.memory_bytes = memory_bytes;
    uint32_t process = 0;
    bool started = session_begin(jvm, (tl_span){"", 0}, &limits) &&
                   session_await_greeting(jvm, jvm->reports, &process, sizeof process) &&
                   clock_getcpuclockid((pid_t)ntohl(process), cpu_clock) == 0;
    if (!started)
        session_close(jvm);
    return started;
}

static bool send_order(const session *jvm, const run_order *order) {
    tl_text message = {0};
    uint32_t count = 0;
    tl_text_extend(&message, sizeof count);
    count = htonl((uint32_t)order_pack_arguments(order, &message));
    memcpy(message.data, &count, sizeof count);
    bool sent = descriptor_write(jvm->orders, tl_text_span(&message));
    tl_text_free(&message);
    return sent;
}

static bool receive_report(const session *jvm, resident_report *answer) {
    return poll(&(struct pollfd){.fd = jvm->reports, .events = POLLIN}, 1, LOOK_MILLISECONDS) > 0 &&
           read(jvm->reports, answer, sizeof *answer) == sizeof *answer;
}

// Zero when the process is gone.
static double cpu_seconds_since(clockid_t cpu_clock, double since) {
    struct timespec now;
    if (clock_gettime(cpu_clock, &now) != 0)
        return 0;
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 - since;
}

// Past the wall limit the run is left to a fresh process, whose warden can tell a program that
// sleeps from one that waits for a core.
bool resident_run(session *jvm, clockid_t cpu_clock, const run_order *order, run_outcome *outcome) {
    const run_limits *limits = &order->limits;
    warden_report *report = &outcome->report;
    *report = (warden_report){0};
    resident_report answer = {0};
    double start = clock_seconds(), cpu_start = cpu_seconds_since(cpu_clock, 0);
    bool alive = streams_reset(jvm->streams, order->input, order->side) && send_order(jvm, order);
    bool answered = false;
    while (alive && !answered && report->over == WITHIN_LIMITS) {
        answered = receive_report(jvm, &answer);
        report->wall_seconds = clock_seconds() - start;
        report->cpu_seconds = cpu_seconds_since(cpu_clock, cpu_start);
        if (stream_size(jvm->streams[OUTPUT_STREAM]) > (size_t)limits->output_bytes)
            report->over = OVER_OUTPUT;
        else if (report->cpu_seconds > limits->cpu_seconds)
            report->over = OVER_CPU;
        else if (!answered)
            alive = !interrupted() && !session_ended(jvm, 0) &&
                    report->wall_seconds <= limits->wall_seconds;
    }
    report->status = W_EXITCODE(answer.exit_status, 0);
    session_collect(jvm, limits, outcome);
    if (!answer.reusable)
        session_close(jvm);
    return alive;
}
