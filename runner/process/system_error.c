#include "runner/process/system_error.h"

#include "base/memory.h"
#include "base/translation.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>

static const char *advice_on(int cause) {
    static const char *const advice[] = {
        [EMFILE] = N_(" (see ulimit -n)"),
        [EAGAIN] = N_(" (see ulimit -u)"),
        [ENOMEM] = N_(" (see ulimit -v)"),
        [EFBIG] = N_(" (see ulimit -f)"),
        [E2BIG] = N_(" (see ulimit -s)"),
        [ENOSYS] = N_(" (the kernel lacks memfd_create, as WSL 1 does; use WSL 2)")};
    return (size_t)cause < COUNT_OF(advice) && advice[cause] ? _(advice[cause]) : "";
}

bool system_error_set(tl_error *error, int cause, const char *format, ...) {
    char what[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, _(format), arguments);
    va_end(arguments);
    if (cause == 0)
        return TL_FAIL(error, TL_FAILURE, "%s", what);
    return TL_FAIL(error, TL_FAILURE, "%s: %s%s", what, tl_cause(cause), advice_on(cause));
}

static bool lies_on_noexec_mount(const char *path) {
    struct statvfs mount;
    return statvfs(path, &mount) == 0 && (mount.f_flag & ST_NOEXEC);
}

void system_error_describe(const supervisor_report *report, const char *path, const char *errors,
                           tl_error *error) {
    if (report->system_error == STARVED)
        system_error_set(error, 0, "the machine is too busy: %s got %.2f s of CPU time in %.0f s",
                         path, report->cpu_seconds, report->wall_seconds);
    else if (report->system_error == CANNOT_FORK)
        system_error_set(error, report->system_errno, "cannot start a process for %s", path);
    else if (report->system_error == CANNOT_CONFINE)
        system_error_set(error, report->system_errno, "cannot confine %s", path);
    else if (report->system_error == WRONGLY_CLOSED)
        system_error_set(
            error, 0,
            "cannot confine programs here: Landlock cannot open %s to them. Its rules may "
            "not hold on a shared drive, such as /mnt/c in WSL 2: use a folder on Linux's "
            "own disk",
            errors);
    else if (report->system_error == WRONGLY_OPEN)
        system_error_set(
            error, 0,
            "cannot confine programs here: Landlock leaves %s open to them, as it also has "
            "another path that they may read. Copy it to a folder of its own on Linux's "
            "own disk",
            errors);
    else if (lies_on_noexec_mount(path))
        system_error_set(
            error, 0,
            "cannot execute %s: its folder is mounted noexec; set TMPDIR to one that is not", path);
    else
        system_error_set(error, report->system_errno, "cannot execute %s", path);
}

// The C library translates these only where a locale is installed.
const char *signal_meaning(int number) {
    static const char *const common[] = {
        [SIGSEGV] = N_("Segmentation fault"),      [SIGABRT] = N_("Aborted"),
        [SIGFPE] = N_("Floating point exception"), [SIGBUS] = N_("Bus error"),
        [SIGILL] = N_("Illegal instruction"),      [SIGKILL] = N_("Killed")};
    return (size_t)number < COUNT_OF(common) && common[number] ? _(common[number])
                                                               : strsignal(number);
}
