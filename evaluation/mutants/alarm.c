// Linked into each mutant: ends it after the CPU time in MICROSECONDS. An rlimit counts in seconds.
#include <stdlib.h>
#include <sys/time.h>

enum { MILLION = 1000000 };

__attribute__((constructor)) static void set_alarm(void) {
    const char *digits = getenv("MICROSECONDS");
    long time = digits ? strtol(digits, NULL, 10) : 0;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {time / MILLION, time % MILLION}}, NULL);
}
