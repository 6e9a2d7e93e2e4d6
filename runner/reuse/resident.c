#include "runner/reuse/resident.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include "base/memory.h"
#include <arpa/inet.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const double LOOK_SECONDS = 0.02, UNWINDING_SECONDS = 0.5;

typedef struct {
    session line;
    clockid_t cpu_clock;
} resident_process;

static void close_resident(void *state) {
    session_close(&((resident_process *)state)->line);
    free(state);
}

static void *open_resident(const workplace *place, uint32_t variation) {
    resident_process *self = tl_allocate(1, sizeof *self);
    run_limits limits = NO_LIMITS;
    limits.memory_bytes = place->program->limits.memory_bytes;
    uint32_t process = 0;
    if (workplace_open_session(place, &self->line, START_RESIDENT, variation) &&
        session_begin(&self->line, string_span(""), &limits) &&
        session_await_greeting(&self->line, self->line.reports, &process, sizeof process) &&
        clock_getcpuclockid((pid_t)ntohl(process), &self->cpu_clock) == 0)
        return self;
    close_resident(self);
    return NULL;
}

static bool send_order(const session *resident, const run_order *order) {
    g_auto(tl_text) message = {0};
    uint32_t count = 0;
    tl_text_extend(&message, sizeof count);
    count = htonl((uint32_t)order_pack_arguments(order, &message));
    memcpy(message.data, &count, sizeof count);
    return descriptor_write(resident->orders, tl_text_span(&message));
}

static bool receive_byte(session *resident, double seconds, unsigned char *byte) {
    return streams_await(&resident->streams, resident->reports, seconds) &&
           read(resident->reports, byte, 1) == 1;
}

// Zero when the process is gone.
static double cpu_seconds_since(clockid_t cpu_clock, double since) {
    struct timespec now;
    if (clock_gettime(cpu_clock, &now) != 0)
        return 0;
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9 - since;
}

// Past the wall limit the run is left to a fresh process, whose supervisor can tell a program that
// sleeps from one that waits for a core.
static quick_result run_in_resident(void *state, const run_order *order, run_outcome *outcome) {
    session *resident = &((resident_process *)state)->line;
    clockid_t cpu_clock = ((resident_process *)state)->cpu_clock;
    const run_limits *limits = &order->limits;
    supervisor_report *report = &outcome->report;
    *report = (supervisor_report){0};
    unsigned char exit_status = 0, reusable = 0;
    double start = clock_seconds(), cpu_start = cpu_seconds_since(cpu_clock, 0);
    bool alive = session_prepare(resident, order) && send_order(resident, order);
    bool answered = false;
    while (alive && !answered && report->over == WITHIN_LIMITS) {
        answered = receive_byte(resident, LOOK_SECONDS, &exit_status);
        report->wall_seconds = clock_seconds() - start;
        report->cpu_seconds = cpu_seconds_since(cpu_clock, cpu_start);
        if (streams_overflowed(&resident->streams))
            report->over = OVER_OUTPUT;
        else if (report->cpu_seconds > limits->cpu_seconds)
            report->over = OVER_CPU;
        else if (!answered)
            alive = !interrupted() && !session_ended(resident, 0) &&
                    report->wall_seconds <= limits->wall_seconds;
    }
    report->status = W_EXITCODE(exit_status, 0);
    // A program that has asked to exit may catch what unwinds it, and go on for good.
    bool is_ready = answered && receive_byte(resident, UNWINDING_SECONDS, &reusable);
    session_collect(resident, outcome);
    return (quick_result){alive, is_ready && reusable};
}

const quick_way RESIDENT_RUNTIME = {.open = open_resident,
                                    .run = run_in_resident,
                                    .close = close_resident,
                                    .start_up_bytes = 8 << 20,
                                    .shares_runtime = true};
