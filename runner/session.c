#include "runner/session.h"

#include "runner/spawn.h"
#include "system/clock.h"
#include "system/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { KEPT_OUTPUT = 2 << 20, KEPT_ERRORS = 32 << 10 };
static const double START_SECONDS = 20, LOOK_SECONDS = 0.02;

const run_limits NO_LIMITS = {INFINITY, INFINITY, INT64_MAX, INT64_MAX};

// Above the numbers that a child's descriptors get, so that handing them over overwrites none.
static int moved_up(int descriptor) {
    if (descriptor < 0 || descriptor > PRELOAD_DESCRIPTOR)
        return descriptor;
    int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, PRELOAD_DESCRIPTOR + 1);
    close(descriptor);
    return moved;
}

static void close_all(const int *descriptors, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (descriptors[i] >= 0)
            close(descriptors[i]);
}

static bool make_descriptors(session *line, int passed[PASSED_DESCRIPTORS], bool resident) {
    int sockets[2] = {-1, -1}, orders[2] = {-1, -1}, reports[2] = {-1, -1};
    bool made = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0 &&
                (!resident || (pipe2(orders, O_CLOEXEC) == 0 && pipe2(reports, O_CLOEXEC) == 0));
    *line = (session){.socket = sockets[0], .orders = orders[1], .reports = reports[0]};
    passed[WARDEN_SOCKET] = moved_up(sockets[1]);
    passed[RESIDENT_ORDERS] = moved_up(orders[0]);
    passed[RESIDENT_REPORTS] = moved_up(reports[1]);
    for (int i = 0; i < 3; i++) {
        passed[i] = line->streams[i] = moved_up(memfd_create("tiltlab", MFD_CLOEXEC));
        made = made && passed[i] >= 0;
    }
    return made;
}

static bool readable_within(int descriptor, double seconds) {
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, (int)(seconds * 1000)) > 0;
}

static bool greeted(const session *line, int descriptor) {
    char greeting = 0;
    for (double end = clock_seconds() + START_SECONDS; clock_seconds() < end && !interrupted();) {
        if (readable_within(descriptor, LOOK_SECONDS))
            return read(descriptor, &greeting, 1) == 1;
        if (descriptor != line->socket && session_ended(line, 0))
            break;
    }
    return false;
}

static void release(session *line) {
    close_all((int[]){line->socket, line->orders, line->reports}, 3);
    close_all(line->streams, 3);
    while (line->warden > 0 && waitpid(line->warden, NULL, 0) < 0 && errno == EINTR)
        continue;
    *line = (session){0};
}

bool session_open(session *line, const launch *how, tl_error *error) {
    int passed[PASSED_DESCRIPTORS];
    bool resident = how->mode == START_RESIDENT;
    int cause = make_descriptors(line, passed, resident)
                    ? spawn_launcher(&line->warden, how, passed)
                    : errno;
    close_all(passed + WARDEN_SOCKET, PASSED_DESCRIPTORS - WARDEN_SOCKET);
    if (cause == 0 && !greeted(line, line->socket))
        kill(-line->warden, SIGKILL); // It is no warden, and will not stop by itself.
    else if (cause == 0 && (!resident || (session_begin(line, (tl_span){"", 0}, &NO_LIMITS) &&
                                          greeted(line, line->reports))))
        return true;
    release(line);
    return TL_FAIL(error, TL_FAILURE, "cannot start %s through tiltlab's launcher: %s",
                   how->command[0], cause ? strerror(cause) : "it did not answer");
}

void session_close(session *line) {
    if (line->warden > 0)
        release(line);
}

// The program shares these open files with tiltlab, and so their positions too.
static bool reset_streams(const session *line, tl_span input) {
    bool ready = true;
    for (int i = 0; i < 3; i++)
        if (lseek(line->streams[i], 0, SEEK_END) != 0)
            ready = ready && ftruncate(line->streams[i], i == 0 ? (off_t)input.length : 0) == 0 &&
                    lseek(line->streams[i], 0, SEEK_SET) == 0;
    return ready && pwrite(line->streams[0], input.data, input.length, 0) == (ssize_t)input.length;
}

bool session_begin(session *line, tl_span input, const run_limits *limits) {
    return reset_streams(line, input) &&
           send(line->socket, limits, sizeof *limits, MSG_NOSIGNAL) == sizeof *limits;
}

bool session_ended(const session *line, double seconds) {
    return readable_within(line->socket, seconds);
}

static size_t size_of(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? (size_t)status.st_size : 0;
}

static void read_part(int descriptor, size_t from, size_t to, tl_text *out) {
    if (to <= from)
        return;
    size_t before = out->length;
    ssize_t count = pread(descriptor, tl_text_extend(out, to - from), to - from, (off_t)from);
    tl_text_truncate(out, before + (count > 0 ? (size_t)count : 0));
}

void session_read_errors(const session *line, size_t offset, tl_text *out) {
    read_part(line->streams[2], offset, size_of(line->streams[2]), out);
}

static void collect_streams(const session *line, run_outcome *outcome) {
    size_t output = size_of(line->streams[1]), errors = size_of(line->streams[2]);
    size_t tail = errors > 2 * (size_t)KEPT_ERRORS ? errors - KEPT_ERRORS : 0;
    tl_text_truncate(&outcome->output, 0);
    tl_text_truncate(&outcome->errors, 0);
    read_part(line->streams[1], 0, output < KEPT_OUTPUT ? output : KEPT_OUTPUT, &outcome->output);
    read_part(line->streams[2], 0, tail ? KEPT_ERRORS : 0, &outcome->errors);
    read_part(line->streams[2], tail, errors, &outcome->errors);
}

bool session_finish(session *line, run_outcome *outcome) {
    while (!interrupted() && !session_ended(line, LOOK_SECONDS))
        continue;
    if (interrupted() || recv(line->socket, &outcome->report, sizeof outcome->report,
                              MSG_WAITALL) != sizeof outcome->report) {
        session_close(line);
        return false;
    }
    collect_streams(line, outcome);
    return true;
}

// Nobody can measure one case's share of a resident process, so wall time stands in for CPU time.
static bool run_resident(session *line, tl_span input, const run_limits *limits,
                         run_outcome *outcome) {
    double start = clock_seconds();
    warden_report *report = &outcome->report;
    *report = (warden_report){0};
    bool alive = reset_streams(line, input) && write(line->orders, "!", 1) == 1, answered = false;
    while (alive && !answered && report->over == WITHIN_LIMITS) {
        unsigned char status = 0;
        answered =
            readable_within(line->reports, LOOK_SECONDS) && read(line->reports, &status, 1) == 1;
        alive = !interrupted() && (answered || !session_ended(line, 0));
        report->status = W_EXITCODE(status, 0);
        report->cpu_seconds = report->wall_seconds = clock_seconds() - start;
        if (report->cpu_seconds > limits->cpu_seconds)
            report->over = OVER_CPU;
        if (size_of(line->streams[1]) > (size_t)limits->output_bytes)
            report->over = OVER_OUTPUT;
    }
    collect_streams(line, outcome);
    if (!answered)
        session_close(line);
    return alive;
}

bool session_run(session *line, tl_span input, const run_limits *limits, run_outcome *outcome) {
    if (line->orders >= 0)
        return run_resident(line, input, limits, outcome);
    if (session_begin(line, input, limits))
        return session_finish(line, outcome);
    session_close(line);
    return false;
}

bool run_once(const launch *how, tl_span input, const run_limits *limits, run_outcome *outcome,
              tl_error *error) {
    session line;
    if (!session_open(&line, how, error))
        return false;
    bool ran = session_run(&line, input, limits, outcome);
    session_close(&line);
    return ran || TL_FAIL(error, TL_FAILURE, "lost control of %s", how->command[0]);
}

void outcome_free(run_outcome *outcome) {
    tl_text_free(&outcome->output);
    tl_text_free(&outcome->errors);
}
