// One function on several threads.
#ifndef SYSTEM_WORKERS_H
#define SYSTEM_WORKERS_H

// How many processors this process may use.
int workers_available(void);

// Runs `work` on up to `count` threads, this one among them, and waits for all.
// Workers share out the job themselves, so a thread that cannot be started only costs time.
void workers_run(int count, void (*work)(void *shared), void *shared);

#endif
