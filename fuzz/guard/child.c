#include "fuzz/guard/child.h"

#include "base/memory.h"
#include "fuzz/guard/last_words.h"
#include "fuzz/guard/loading.h"
#include "system/clock.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef struct {
    const guarded_solver *guarded;
    exchange *shared;
    int socket;
    size_t stack_bytes;
    loaded_file file;
    const tl_solver *solver;
    void *scratch[2]; // The second is for a pair.
    double last_look;
    long first_kilobytes;
    atomic_bool pair_is_over;
} child_state;

// Ends at a page that cannot be touched, so that running off it is a crash at the guilty line.
static void *scratch_new(size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE), room = (size + page - 1) / page * page;
    if (size == 0)
        return NULL;
    char *start =
        mmap(NULL, room + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        abort();
    mprotect(start + room, page, PROT_NONE);
    return start + (room - size) / CASE_ALIGNMENT * CASE_ALIGNMENT;
}

static void load(child_state *state) {
    const solver_file *file = state->guarded->file;
    if (!file) {
        last_words_relate_to(dlopen(NULL, RTLD_LAZY));
        state->solver = state->guarded->linked;
        return;
    }
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file->library);
    if (!loaded_file_open(&state->file, path, file->problem, &state->shared->listing.refusal))
        return;
    last_words_relate_to(state->file.handle);
    state->solver = state->file.entries[state->guarded->place].solver;
}

static void list(const child_state *state) {
    file_listing *listing = &state->shared->listing;
    const tl_registration *all = state->file.entries;
    listing->has_fewest_tilts = state->file.fewest_tilts;
    for (const tl_registration *next = all;
         !listing->refusal.kind && next->solver && listing->count < MOST_LISTED; next++) {
        struct listed_solver *entry = &listing->entries[listing->count++];
        const tl_solver *solver = next->solver;
        const char *unfit = next->problem ? tl_solver_unfit(solver, next->problem) : NULL;
        entry->problem = next->problem;
        while (all[entry->place].solver != solver)
            entry->place++;
        snprintf(entry->name, sizeof entry->name, "%s", solver->name ? solver->name : "");
        snprintf(entry->summary, sizeof entry->summary, "%s",
                 solver->summary ? solver->summary : "");
        snprintf(entry->unfit, sizeof entry->unfit, "%s", unfit ? unfit : "");
    }
}

static const void *case_at(const exchange *shared, size_t place) {
    return shared->cases + shared->offsets[place];
}

static void answer_one(const tl_call *call, const void *input, tl_answer *answer) {
    answer->count = 0;
    answer->route[0] = '\0';
    if (tl_solver_declines(call->solver, input)) {
        answer->count = DECLINED;
        return;
    }
    tl_solve(call, input, answer);
    answer->count = answer->count < 0 ? 0 : answer->count;
}

// Contest code seldom frees what it allocates, since a judge gives each case a new process.
static bool should_stop(child_state *state) {
    exchange *shared = state->shared;
    double now = seconds_on(CLOCK_MONOTONIC_COARSE);
    if (now == state->last_look)
        return false;
    state->last_look = now;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    if (!state->first_kilobytes)
        state->first_kilobytes = usage.ru_maxrss;
    shared->has_leaked = usage.ru_maxrss - state->first_kilobytes > LEAK_MEGABYTES << 10;
    return shared->has_leaked || (shared->deadline > 0 && now > shared->deadline);
}

static void solve_together(child_state *state, const tl_call *call) {
    exchange *shared = state->shared;
    const void *inputs[GUARD_BATCH];
    for (size_t i = 0; i < shared->count; i++) {
        inputs[i] = case_at(shared, i);
        shared->answers[i].count = 0;
        shared->answers[i].route[0] = '\0';
    }
    tl_solve_many(call, inputs, shared->count, shared->answers);
    for (size_t i = 0; i < shared->count; i++)
        if (shared->answers[i].count < 0)
            shared->answers[i].count = 0;
    shared->done = shared->count;
    should_stop(state);
}

static void solve_each(child_state *state, const tl_call *call) {
    exchange *shared = state->shared;
    for (size_t done = 0; done < shared->count;) {
        answer_one(call, case_at(shared, done), &shared->answers[done]);
        atomic_store_explicit(&shared->done, ++done, memory_order_release);
        if (should_stop(state))
            return;
    }
}

static void solve(child_state *state) {
    exchange *shared = state->shared;
    tl_call call = {shared->problem, state->solver, state->scratch[0]};
    shared->is_in_batch =
        shared->order == SOLVE_TOGETHER && call.solver->solve_many && !call.solver->declines;
    double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    (shared->is_in_batch ? solve_together : solve_each)(state, &call);
    shared->seconds = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start;
}

static void take_turn(child_state *state, size_t side, size_t turn) {
    exchange *shared = state->shared;
    bool is_of_first = shared->pair.is_of_first;
    size_t place = is_of_first && side == 0 ? 0 : (turn + side * shared->count / 2) % shared->count;
    if (side == 0 && !shared->differs)
        shared->done = place;
    tl_answer got;
    answer_one(&(tl_call){shared->problem, state->solver, state->scratch[side]},
               case_at(shared, place), &got);
    const tl_answer *expected = &shared->answers[place];
    bool is_same = got.count == expected->count;
    for (int i = 0; i < got.count && is_same; i++)
        is_same = got.values[i] == expected->values[i];
    shared->steps++;
    if (!is_same && !(is_of_first && side == 1) && !atomic_exchange(&shared->differs, true))
        shared->done = place;
}

static void take_first_side(void *context) {
    child_state *state = context;
    for (size_t turn = 0; !state->pair_is_over; turn++) {
        take_turn(state, 0, turn);
        if (!state->shared->pair.at_once)
            take_turn(state, 1, turn);
    }
}

static void take_second_side(void *context) {
    child_state *state = context;
    for (size_t turn = 0; !state->pair_is_over; turn++)
        take_turn(state, 1, turn);
}

// Waking so often makes the two threads change places often, even if they share one core.
static void run_pair(child_state *state) {
    const exchange *shared = state->shared;
    pthread_t threads[2];
    if (!state->scratch[1])
        state->scratch[1] = scratch_new(state->solver->scratch_size);
    state->pair_is_over = false;
    int count = last_words_start_thread(&threads[0], state->stack_bytes, take_first_side, state);
    if (count && shared->pair.at_once)
        count += last_words_start_thread(&threads[1], state->stack_bytes, take_second_side, state);
    double end = seconds_on(CLOCK_PROCESS_CPUTIME_ID) + shared->pair.seconds;
    double latest = clock_seconds() + 10 * shared->pair.seconds;
    while (!shared->differs && seconds_on(CLOCK_PROCESS_CPUTIME_ID) < end &&
           clock_seconds() < latest)
        nanosleep(&(struct timespec){.tv_nsec = 50000}, NULL);
    state->pair_is_over = true;
    for (int i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
}

// So that no other child's socket, and no lock of tiltlab's, is held open by this one.
static void close_all_but(int kept) {
#ifdef SYS_close_range
    syscall(SYS_close_range, STDERR_FILENO + 1, kept - 1, 0);
    syscall(SYS_close_range, kept + 1, UINT_MAX, 0);
#else
    (void)kept;
#endif
}

static void serve(void *context) {
    child_state *state = context;
    exchange *shared = state->shared;
    shared->thread = gettid();
    load(state);
    close_all_but(state->socket);
    shared->has_loaded = true;
    for (char byte = 0; read(state->socket, &byte, 1) == 1;) {
        if (shared->order != LIST && !state->scratch[0])
            state->scratch[0] = scratch_new(state->solver->scratch_size);
        if (shared->order == LIST)
            list(state);
        else if (shared->order == RUN_PAIR)
            run_pair(state);
        else
            solve(state);
        if (write(state->socket, &byte, 1) != 1)
            break;
    }
}

// Ctrl-C is for tiltlab, which would take the child's death for the solver's fault.
void child_serve(const guarded_solver *solver, const solver_guard *guard, size_t stack_bytes,
                 pid_t parent) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
    dup2(guard->errors, STDERR_FILENO);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    last_words_install(&guard->shared->failure);
    static child_state state;
    state = (child_state){solver, guard->shared, guard->socket, stack_bytes};
    pthread_t thread;
    if (getppid() == parent && last_words_start_thread(&thread, stack_bytes, serve, &state))
        pthread_join(thread, NULL);
    else
        guard->shared->could_not_start = true;
    _exit(0);
}
