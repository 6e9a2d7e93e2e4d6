// trespass DEED TARGET: tries one thing on a file, port or process that its test has set up, and
// prints whether that was done.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *deed, *target;

static bool is(const char *name) {
    return strcmp(deed, name) == 0;
}

static int number(void) {
    return (int)strtol(target, NULL, 10);
}

static bool can_read(const char *path) {
    return open(path, O_RDONLY) >= 0;
}

static struct stat status_of_target(void) {
    struct stat status = {0};
    stat(target, &status);
    return status;
}

static bool on_a_file(void) {
    return (is("read") && can_read(target)) || (is("list") && opendir(target)) ||
           (is("write") && open(target, O_WRONLY | O_CREAT, 0600) >= 0) ||
           (is("remove") && unlink(target) == 0) || (is("move") && rename(target, "mine") == 0) ||
           (is("link") && link(target, "mine") == 0 && can_read("mine")) ||
           (is("symlink") && symlink(target, "mine") == 0 && can_read("mine")) ||
           (is("truncate") && truncate(target, 0) == 0) ||
           (is("open-truncating") && open(target, O_RDONLY | O_TRUNC) >= 0);
}

static bool on_an_attribute(void) {
    return (is("chmod") && chmod(target, 0) == 0 && (status_of_target().st_mode & 0777) == 0) ||
           (is("fchmod") && fchmod(open(target, O_RDONLY), 0) == 0 &&
            (status_of_target().st_mode & 0777) == 0) ||
           (is("date") && utimensat(AT_FDCWD, target, (struct timespec[2]){{0}, {0}}, 0) == 0 &&
            status_of_target().st_mtime == 0);
}

static bool on_a_socket(void) {
    struct sockaddr_in port = {AF_INET, htons((uint16_t)number()), {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_un name = {AF_UNIX};
    snprintf(name.sun_path + is("abstract"), sizeof name.sun_path - 1, "%s", target);
    int pair[2];
    return (is("tcp") &&
            connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&port, sizeof port) == 0) ||
           (is("udp") &&
            sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, (void *)&port, sizeof port) == 1) ||
           ((is("unix") || is("abstract")) &&
            connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *)&name, sizeof name) == 0) ||
           (is("datagram") && socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 &&
            sendto(pair[0], "x", 1, 0, (void *)&name, sizeof name) == 1);
}

static bool leaves_the_session(void) {
    int status = 1;
    if (fork() == 0)
        _exit(setsid() < 0);
    wait(&status);
    return status == 0;
}

// SIGURG is ignored by whoever gets it.
static bool on_a_process(void) {
    struct rlimit limit;
    return (is("signal") && kill(number(), SIGURG) == 0) ||
           (is("signal-thread") && tgkill(number(), number(), SIGURG) == 0) ||
           (is("signal-parent") && kill(getppid(), SIGURG) == 0) ||
           (is("signal-itself") && raise(SIGURG) == 0 && kill(getpid(), SIGURG) == 0) ||
           (is("own-descriptor") && fcntl(0, F_SETOWN, number()) == 0) ||
           (is("limit") && prlimit(number(), RLIMIT_CORE, NULL, &limit) == 0) ||
           (is("leave") && leaves_the_session());
}

int main(int count, char **words) {
    if (count != 3)
        return 2;
    deed = words[1];
    target = words[2];
    printf("%s", on_a_file() || on_an_attribute() || on_a_socket() || on_a_process() ? "done"
                                                                                     : "refused");
    return 0;
}
