#include "runner/reuse/fork_server.h"

#include "base/memory.h"
#include "runner/support/supervisor/confine.h"

// Without the dynamic loader nothing can be preloaded, and a sanitizer's library has to come first.
// An older Landlock cannot stop the signals of a process that must signal its own children.
static bool can_be_preloaded(const program *built) {
    const char *flags = built->request.flags;
    const confinement *confined = &built->request.confined;
    return (!flags || (!strstr(flags, "-static") && !strstr(flags, "-fsanitize"))) &&
           (!program_is_confined(built) ||
            (!confined->never_preloaded && confined->landlock_version >= LANDLOCK_OF_SIGNALS));
}

static void *open_server(const workplace *place, start_mode mode, uint32_t variation) {
    g_autofree session *server = tl_allocate(1, sizeof *server);
    return workplace_open_session(place, server, mode, variation) ? g_steal_pointer(&server) : NULL;
}

static void *open_native(const workplace *place, uint32_t variation) {
    return open_server(place, START_PRELOADED, variation);
}

static void *open_interpreter(const workplace *place, uint32_t variation) {
    return open_server(place, START_SERVING, variation);
}

static quick_result run_in_server(void *state, const run_order *order, run_outcome *outcome) {
    session *server = state;
    bool ran = session_run(server, order, outcome, &(tl_error){0});
    return (quick_result){ran, server->supervisor != 0};
}

static void close_server(void *state) {
    session_close(state);
    free(state);
}

const quick_way NATIVE_FORK_SERVER = {.suits = can_be_preloaded,
                                      .open = open_native,
                                      .run = run_in_server,
                                      .close = close_server,
                                      .start_up_bytes = 8 << 20,
                                      .has_stopwatch = true};

const quick_way INTERPRETER_FORK_SERVER = {.open = open_interpreter,
                                           .run = run_in_server,
                                           .close = close_server,
                                           .start_up_bytes = 64 << 20};
