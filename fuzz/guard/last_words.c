#include "fuzz/guard/last_words.h"

#include "base/memory.h"
#include "fuzz/guard/exchange.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <ucontext.h>
#include <unistd.h>

enum { SIGNAL_STACK_BYTES = 256 << 10, LEAST_STACK_BYTES = 1 << 20 };

static breakdown *noted;
static uintptr_t base;
static _Thread_local uintptr_t stack_end, gap_bytes;

// A second thread that fails waits for the first to end the process.
static void note(breakdown_kind kind, int number) {
    static atomic_flag is_taken = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&is_taken))
        pause();
    noted->kind = kind;
    noted->number = number;
}

// The walk may itself crash on a spoilt stack, so `place`, if it is known, is noted before.
static _Noreturn void note_frames_and_end(uintptr_t place) {
    size_t kept = 0;
    if (place)
        noted->frames[kept++] = place - base;
    void *frames[MOST_FRAMES - 1];
    int count = backtrace(frames, COUNT_OF(frames));
    for (int i = 0; i < count; i++) {
        if (!place) // A return address lies just after its call.
            noted->frames[kept++] = (uintptr_t)frames[i] - 1 - base;
        else if ((uintptr_t)frames[i] == place)
            place = 0;
    }
    _exit(1);
}

static uintptr_t place_in(const ucontext_t *context) {
#if defined(__x86_64__)
    return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    return (uintptr_t)context->uc_mcontext.pc;
#else
    return (void)context, 0;
#endif
}

static void on_signal(int number, siginfo_t *details, void *context) {
    uintptr_t address = (uintptr_t)details->si_addr;
    bool is_in_gap = number == SIGSEGV && address < stack_end && address >= stack_end - gap_bytes;
    note(is_in_gap ? OVERFLOWED_STACK : CRASHED, number);
    note_frames_and_end(place_in(context));
}

static void on_exit_call(int status, void *unused) {
    (void)unused;
    note(EXITED, status);
    note_frames_and_end(0);
}

void last_words_install(breakdown *failure) {
    static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, WHERE_SIGNAL};
    noted = failure;
    struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &action, NULL);
    on_exit(on_exit_call, NULL);
}

void last_words_relate_to(void *handle) {
    struct link_map *map = NULL;
    if (dlinfo(handle, RTLD_DI_LINKMAP, (void *)&map) == 0)
        base = map->l_addr;
}

typedef struct {
    void (*work)(void *context);
    void *context;
    size_t gap_bytes;
    char signal_stack[SIGNAL_STACK_BYTES];
} thread_start;

static void *start_thread(void *argument) {
    thread_start *start = argument;
    pthread_attr_t own;
    void *lowest = NULL;
    size_t size = 0;
    if (pthread_getattr_np(pthread_self(), &own) == 0) {
        pthread_attr_getstack(&own, &lowest, &size);
        pthread_attr_destroy(&own);
    }
    stack_end = (uintptr_t)lowest;
    gap_bytes = start->gap_bytes;
    stack_t before;
    sigaltstack(&(stack_t){.ss_sp = start->signal_stack, .ss_size = SIGNAL_STACK_BYTES}, &before);
    start->work(start->context);
    sigaltstack(&before, NULL);
    free(start);
    return NULL;
}

// The gap below the stack is as large as the stack, so that no large array reaches across it.
bool last_words_start_thread(pthread_t *thread, size_t stack_bytes, void (*work)(void *context),
                             void *context) {
    thread_start *start = tl_allocate(1, sizeof *start);
    start->work = work;
    start->context = context;
    bool started = false;
    for (size_t size = stack_bytes; !started && size >= LEAST_STACK_BYTES; size /= 2) {
        pthread_attr_t wishes;
        pthread_attr_init(&wishes);
        pthread_attr_setstacksize(&wishes, size);
        pthread_attr_setguardsize(&wishes, start->gap_bytes = size);
        started = pthread_create(thread, &wishes, start_thread, start) == 0;
        pthread_attr_destroy(&wishes);
    }
    if (!started)
        free(start);
    return started;
}
