// count SOLVER WORKLOAD SEED: how often each instruction runs for each board, over the first boards
// of a workload of 13460. It single-steps a child, so it needs no hardware counters.
#include "fuzz/problems/marble/parts.h"
#include "tiltlab/marble.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ptrace.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

// It is linked with -static, so all code lies below CODE_END.
enum { BOARDS = 512, AT_ONCE = 256, CODE_END = 1 << 23 };

static tl_board boards[BOARDS];
static const void *inputs[BOARDS];
static tl_answer answers[AT_ONCE];
static unsigned runs[CODE_END];

static void make_boards(const char *name, uint64_t seed) {
    const workload *load = marble_workloads;
    while (strcmp(load->name, name) != 0)
        load++;
    case_request request = {.problem = &tl_marble, .tier = TIER_FULL, .size = load->size};
    for (uint64_t made = 0, index = 0; made < BOARDS; index++) {
        dice random = dice_for(seed, index);
        inputs[made] = &boards[made];
        made += load->make(&request, &random, &boards[made]);
    }
}

static void solve_traced(const tl_call *call) {
    if (ptrace(PTRACE_TRACEME, 0, 0, 0) != 0)
        _exit(1);
    raise(SIGSTOP);
    for (int done = 0; done < BOARDS; done += AT_ONCE)
        tl_solve_many(call, inputs + done, AT_ONCE, answers);
    _exit(0);
}

int main(int count, char **words) {
    if (count != 4)
        return 2;
    const tl_solver *const *solver = tl_marble.solvers;
    while (strcmp((*solver)->name, words[1]) != 0)
        solver++;
    make_boards(words[2], strtoull(words[3], NULL, 10));
    tl_call call = tl_call_open(&tl_marble, *solver);
    pid_t child = fork();
    if (child == 0)
        solve_traced(&call);
    int status = 1;
    while (waitpid(child, &status, 0) > 0 && WIFSTOPPED(status)) {
        runs[ptrace(PTRACE_PEEKUSER, child, offsetof(struct user_regs_struct, rip), 0) %
             CODE_END]++;
        ptrace(PTRACE_SINGLESTEP, child, 0, 0);
    }
    for (unsigned address = 0; address < CODE_END; address++)
        if (runs[address])
            printf("%x %f\n", address, (double)runs[address] / BOARDS);
    return status != 0;
}
