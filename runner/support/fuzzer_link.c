// Passes libFuzzer's calls on to tiltlab; fuzzer_link.h has the picture.
#include "runner/support/fuzzer_link.h"

#include "runner/support/supervisor/protocol.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

__attribute__((used, section("__libfuzzer_extra_counters"),
               aligned(64))) static uint8_t counters[FUZZER_COUNTERS];

static fuzzer_exchange *exchange;

int LLVMFuzzerInitialize(const int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *partner,
                                 size_t partner_size, uint8_t *out, size_t room, unsigned seed);

int LLVMFuzzerInitialize(const int *count, char ***arguments) {
    (void)count;
    (void)arguments;
    exchange = mmap(NULL, sizeof *exchange, PROT_READ | PROT_WRITE, MAP_SHARED, SIDE_DESCRIPTOR, 0);
    if (exchange == MAP_FAILED || ftruncate(SIDE_DESCRIPTOR, sizeof *exchange) != 0) {
        fputs("This helper is started by tiltlab.\n", stderr);
        _exit(2);
    }
    return 0;
}

static void ask(fuzzer_request request, const uint8_t *data, size_t size) {
    exchange->request = request;
    exchange->entry_length = (uint32_t)size;
    memcpy(exchange->entry, data, size);
    char byte = 0;
    if (write(RESIDENT_REPORTS, &byte, 1) != 1 || read(RESIDENT_ORDERS, &byte, 1) != 1)
        _exit(0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ask(FUZZER_TEST, data, size);
    memcpy(counters, exchange->counters, sizeof counters);
    counters[0] = 1; // libFuzzer gives up if its first input shows nothing.
    return 0;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *partner,
                                 size_t partner_size, uint8_t *out, size_t room, unsigned seed) {
    exchange->seed = seed;
    exchange->partner_length = (uint32_t)partner_size;
    memcpy(exchange->partner, partner, partner_size);
    ask(FUZZER_MUTATE, data, size);
    if (exchange->entry_length > room)
        return 0;
    memcpy(out, exchange->entry, exchange->entry_length);
    return exchange->entry_length;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    return LLVMFuzzerCustomCrossOver(data, size, data, 0, data, room, seed);
}
