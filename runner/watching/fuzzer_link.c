#include "runner/watching/fuzzer_link.h"

#include "base/characters.h"
#include "base/random.h"
#include "runner/process/system_error.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <errno.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LOOK_MILLISECONDS = 20, SHOWN_LOG_BYTES = 1000 };

bool fuzzer_link_is_installed(tl_error *error) {
    g_autofree char *path = helper_program_path("fuzzer-link");
    return path_exists(path) || TL_FAIL(error, TL_FAILURE, WITHOUT_LIBFUZZER);
}

static string_list fuzzer_command(const char *corpus, uint64_t seed) {
    string_list command = {0};
    dice random = {seed};
    list_adopt(&command, helper_program_path("fuzzer-link"));
    // The limits are the program's, and its supervisor sees to them.
    list_add_words(&command,
                   "-timeout=0 -rss_limit_mb=0 -verbosity=0 -exact_artifact_path=/dev/null "
                   "-entropic_scale_per_exec_time=1 -mutate_depth=2");
    list_add_format(&command, "-max_len=%d", LONGEST_ENTRY);
    list_add_format(&command, "-seed=%d", roll_between(&random, 1, INT32_MAX - 1));
    list_add_format(&command, "%s%s", *corpus == '-' ? "./" : "", corpus);
    return command;
}

bool fuzzer_link_open(fuzzer_link *self, const char *corpus, uint64_t seed, tl_error *error) {
    *self = (fuzzer_link){0};
    g_auto(string_list) command = fuzzer_command(corpus, seed);
    launch how = {.command = command.items, .mode = START_RESIDENT, .kept_variables = ""};
    if (!session_open(&self->line, &how, error))
        return false;
    void *mapped = mmap(NULL, sizeof(fuzzer_exchange), PROT_READ | PROT_WRITE, MAP_SHARED,
                        self->line.streams.side, 0);
    self->exchange = mapped == MAP_FAILED ? NULL : mapped;
    return (self->exchange && session_begin(&self->line, string_span(""), &NO_LIMITS)) ||
           system_error_set(error, errno, "cannot start libFuzzer");
}

void fuzzer_link_close(fuzzer_link *self) {
    if (self->exchange)
        munmap(self->exchange, sizeof(fuzzer_exchange));
    session_close(&self->line);
}

static bool report_stop(fuzzer_link *self, tl_error *error) {
    g_auto(tl_text) log = {0}, shown = {0};
    session_read_errors(&self->line, 0, &log);
    tl_span rest = tl_text_span(&log);
    while (span_starts_with(rest, "INFO:"))
        tl_span_line(&rest);
    tl_text_escape(&shown, tl_span_line(&rest), SHOWN_LOG_BYTES);
    tl_error_set(error, TL_FAILURE, "libFuzzer stopped before its time%s%s",
                 shown.length ? ": " : "", tl_text_string(&shown));
    return false;
}

bool fuzzer_link_await(fuzzer_link *self, tl_error *error) {
    struct pollfd watched[] = {{.fd = self->line.reports, .events = POLLIN},
                               {.fd = self->line.socket, .events = POLLIN}};
    while (!interrupted() && poll(watched, 2, LOOK_MILLISECONDS) <= 0)
        streams_drain(&self->line.streams);
    char byte = 0;
    if (interrupted())
        return false;
    return (watched[0].revents && read(self->line.reports, &byte, 1) == 1) ||
           report_stop(self, error);
}

void fuzzer_link_answer(const fuzzer_link *self) {
    descriptor_write(self->line.orders, string_span("!")); // A failure shows at the next wait.
}
