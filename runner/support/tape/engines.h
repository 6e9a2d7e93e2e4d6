// The random engines of libstdc++, advanced just as it would, so that a case is the same without
// tiltlab. An engine's members are all 64-bit words.
#ifndef RUNNER_SUPPORT_TAPE_ENGINES_H
#define RUNNER_SUPPORT_TAPE_ENGINES_H

#include <stdint.h>

typedef struct {
    uint64_t least, greatest;
    // Also says where in its stream it stands, as tiltlab_tape_choose wants it.
    uint64_t (*next)(uint64_t *self, uint64_t *position);
} engine;

// What the compiler calls their types.
#define TWISTER_32                                                                                 \
    "St23mersenne_twister_engineImLm32ELm624ELm397ELm31ELm2567483615ELm11ELm4294967295ELm7E"       \
    "Lm2636928640ELm15ELm4022730752ELm18ELm1812433253EE"
#define TWISTER_64                                                                                 \
    "St23mersenne_twister_engineImLm64ELm312ELm156ELm31ELm13043109905998158313ELm29E"              \
    "Lm6148914691236517205ELm17ELm8202884508482404352ELm37ELm18444473444759240704ELm43E"           \
    "Lm6364136223846793005EE"
#define CONGRUENTIAL(multiplier, modulus)                                                          \
    "St26linear_congruential_engineImLm" #multiplier "ELm0ELm" #modulus "EE"
#define CARRYING_24 "St26subtract_with_carry_engineImLm24ELm10ELm24EE"
#define CARRYING_48 "St26subtract_with_carry_engineImLm48ELm5ELm12EE"

// Each with its type, and the number by which a longer name refers back to the type after it.
#define EACH_ENGINE(DO)                                                                            \
    DO(mt19937, TWISTER_32, "4")                                                                   \
    DO(mt19937_64, TWISTER_64, "4")                                                                \
    DO(minstd_rand0, CONGRUENTIAL(16807, 2147483647), "4")                                         \
    DO(minstd_rand, CONGRUENTIAL(48271, 2147483647), "4")                                          \
    DO(ranlux24_base, CARRYING_24, "4")                                                            \
    DO(ranlux48_base, CARRYING_48, "4")                                                            \
    DO(ranlux24, "St20discard_block_engineI" CARRYING_24 "Lm223ELm23EE", "6")                      \
    DO(ranlux48, "St20discard_block_engineI" CARRYING_48 "Lm389ELm11EE", "6")

#define DECLARE_ENGINE(name, type, number) extern const engine tiltlab_##name;
EACH_ENGINE(DECLARE_ENGINE)

#endif
