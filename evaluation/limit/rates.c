// Prints this processor's clock, and how many instructions of several kinds it runs in a cycle.
#include "system/clock.h"

#include <stdio.h>

enum { ROUNDS = 200, TURNS = 5000, IN_A_TURN = 20 * 12, LATENCY_OF_A_PRODUCT = 3 };

// Defines a function that runs the instruction IN_A_TURN times, with \r for each of 12 registers.
#define TURN(name, code)                                                                           \
    static void name(void) {                                                                       \
        for (int i = 0; i < TURNS; i++)                                                            \
            __asm__ volatile(".rept 20\n.irp r,0,1,2,3,4,5,6,7,8,9,10,11\n" code                   \
                             "\n.endr\n.endr" ::                                                   \
                                 : "rax", "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6",  \
                                   "xmm7", "xmm8", "xmm9", "xmm10", "xmm11");                      \
    }

TURN(chain_of_products, "imul %%rax, %%rax")
TURN(issue, "nop")
TURN(vector256, "vpaddb %%ymm14, %%ymm15, %%ymm\\r")
TURN(shuffle256, "vpshufb %%ymm14, %%ymm15, %%ymm\\r")
TURN(vector512, "vpaddb %%zmm14, %%zmm15, %%zmm\\r")
TURN(shuffle512, "vpshufb %%zmm14, %%zmm15, %%zmm\\r")

static double seconds_an_instruction(void (*turns)(void)) {
    double least = 1;
    for (int round = 0; round < ROUNDS; round++) {
        double start = thread_cpu_seconds();
        turns();
        double spent = thread_cpu_seconds() - start;
        least = spent < least ? spent : least;
    }
    return least / TURNS / IN_A_TURN;
}

int main(void) {
    double cycle = seconds_an_instruction(chain_of_products) / LATENCY_OF_A_PRODUCT;
    printf("gigahertz %.2f\n", 1e-9 / cycle);
    printf("issue %.2f\n", cycle / seconds_an_instruction(issue));
    printf("vector256 %.2f\n", cycle / seconds_an_instruction(vector256));
    printf("shuffle256 %.2f\n", cycle / seconds_an_instruction(shuffle256));
    if (__builtin_cpu_supports("avx512vbmi")) {
        printf("vector512 %.2f\n", cycle / seconds_an_instruction(vector512));
        printf("shuffle512 %.2f\n", cycle / seconds_an_instruction(shuffle512));
    }
    return 0;
}
