// The quick way in which a runtime stays up between runs; support/Resident.java and
// support/node/resident.js are the other ends.
//
// A resident greets on RESIDENT_REPORTS with its process number, or exits if the program does not
// suit it. An order on RESIDENT_ORDERS is a count and that many arguments, each ended by a NUL.
// Both numbers have four bytes, the highest first. The answer is a byte with the exit status, and
// then one that is not zero if the resident can take another order.
#include "runner/reuse/quick_path.h"

#include "system/clock.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <arpa/inet.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const double LOOK_SECONDS = 0.02, UNWINDING_SECONDS = 0.5;

static bool open_resident(quick_path *path, const workplace *place) {
    session *resident = &path->process;
    run_limits limits = NO_LIMITS;
    limits.memory_bytes = place->program->limits.memory_bytes;
    uint32_t number = 0;
    return workplace_start(place, resident, START_RESIDENT, path->variation, &(tl_error){0}) &&
           session_begin(resident, string_span(""), &limits) &&
           session_await_greeting(resident, resident->reports, &number, sizeof number) &&
           clock_getcpuclockid((pid_t)ntohl(number), &path->cpu_clock) == 0;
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
static quick_result run_in_resident(quick_path *path, const run_order *order,
                                    run_outcome *outcome) {
    session *resident = &path->process;
    const run_limits *limits = &order->limits;
    supervisor_report *report = &outcome->report;
    *report = (supervisor_report){0};
    unsigned char exit_status = 0, reusable = 0;
    double start = clock_seconds(), cpu_start = cpu_seconds_since(path->cpu_clock, 0);
    bool alive = session_prepare(resident, order) && send_order(resident, order);
    bool answered = false;
    while (alive && !answered && report->over == WITHIN_LIMITS) {
        answered = receive_byte(resident, LOOK_SECONDS, &exit_status);
        report->wall_seconds = clock_seconds() - start;
        report->cpu_seconds = cpu_seconds_since(path->cpu_clock, cpu_start);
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
                                    .start_up_bytes = 8 << 20,
                                    .shares_runtime = true};
