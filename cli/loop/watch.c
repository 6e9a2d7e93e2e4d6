#include "cli/loop/watch.h"

#include "base/translation.h"
#include "cli/loop/watched.h"
#include "cli/output/terminal.h"
#include "system/files.h"
#include "system/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MICROSECONDS_BETWEEN_LOOKS = 20000 };

// An editor may take the file away, and write it in pieces.
static void wait_until_at_rest(watched_files *files, const char *tested) {
    do
        g_usleep(MICROSECONDS_BETWEEN_LOOKS / 2);
    while (!interrupted() && (watched_files_have_changed(files) || !path_exists(tested)));
}

// Until the next save, or Ctrl-C.
static void follow_run(pid_t run, watched_files *files) {
    while (!interrupted() && !watched_files_have_changed(files)) {
        if (run && waitpid(run, NULL, WNOHANG) == run) {
            run = 0;
            say("Waiting for the next save. Ctrl-C ends this.");
        }
        g_usleep(MICROSECONDS_BETWEEN_LOOKS);
    }
    if (run) {
        kill(run, SIGTERM);
        waitpid(run, NULL, 0);
    }
}

static void announce_run(const char *tested, bool clears_screen) {
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    if (clears_screen)
        clear_screen();
    say("[%s] %s", time, tested);
}

bool watch_for_saves(const problem_arguments *given, bool clears_screen, tl_error *error) {
    const char *tested = given->files.items[0];
    g_auto(watched_files) files = {given};
    watched_files_have_changed(&files);
    interrupt_hold(); // A run is ended before the watch is.
    while (!interrupted() && error->kind == TL_NO_ERROR) {
        announce_run(tested, clears_screen);
        pid_t run = fork();
        if (run == 0) {
            interrupt_silently();
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            break;
        }
        if (run < 0)
            tl_error_set(error, TL_FAILURE, "cannot start a process: %s", tl_cause(errno));
        else
            follow_run(run, &files);
        wait_until_at_rest(&files, tested);
    }
    interrupt_release();
    return error->kind == TL_NO_ERROR;
}
