// tiltlab's end of the line to one warden; support/warden.h has the picture.
#ifndef RUNNER_SESSION_H
#define RUNNER_SESSION_H

#include "runner/support/warden.h"
#include "tiltlab/text.h"

#include <sys/types.h>

typedef enum {
    START_FRESH,     // A new process for every run.
    START_PRELOADED, // A fork server inside a compiled program.
    START_SERVING,   // A command that starts the warden itself.
    START_RESIDENT,  // One long run that takes its orders through two pipes.
} start_mode;

typedef struct {
    char *const *command;     // Its first word is a path.
    char *const *environment; // Additions, or NULL.
    const char *folder;       // NULL for the current one.
    int64_t stack_bytes;      // Zero leaves it as it is.
    start_mode mode;
} launch;

// Starts as `{0}`, which is closed.
typedef struct {
    pid_t warden;
    int socket, streams[3];
    int orders, reports; // Only for START_RESIDENT; otherwise -1.
} session;

// Starts as `{0}` and may be used for many runs.
typedef struct {
    warden_report report;
    tl_text output, errors; // Of long errors, the beginning and the end.
} run_outcome;

extern const run_limits NO_LIMITS;

bool session_open(session *line, const launch *how, tl_error *error);

// Ends the warden and all that it started, and waits for that.
void session_close(session *line);

// Returns false if the warden or the resident process was lost, or the user interrupted.
// The session is then closed, as a resident one also is after running over a limit.
bool session_run(session *line, tl_span input, const run_limits *limits, run_outcome *outcome);

// The same in two halves. session_ended waits up to `seconds`; session_finish waits for good.
bool session_begin(session *line, tl_span input, const run_limits *limits);
bool session_ended(const session *line, double seconds);
bool session_finish(session *line, run_outcome *outcome);

// Appends what the program has written to standard error from `offset` on.
void session_read_errors(const session *line, size_t offset, tl_text *out);

// Opens a session for one run.
bool run_once(const launch *how, tl_span input, const run_limits *limits, run_outcome *outcome,
              tl_error *error);

void outcome_free(run_outcome *outcome);

#endif
