// Counts the edges that a program takes, from inside its process. It is linked into a program in C
// or C++, whose compiler calls it at every block, and loaded into Python as its trace function.
#include "runner/support/coverage_format.h"
#include "runner/support/supervisor/protocol.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/mman.h>

enum { MOST_RECORDS = 1 << 18, RECORDS_AT_A_TIME = 512, HASH_BITS = 11 };
// An edge leads from the last place in the same call, whatever was called in between.
enum { REMEMBERED_CALLS = 512, STACK_ALIGNMENT = 16 };

static edge_record *records, spare;
static uint32_t room, newest_with_hash[1 << HASH_BITS];
static _Thread_local uint32_t last_places[REMEMBERED_CALLS];

// Never by truncating, which could take away what another thread is using.
static bool make_room(uint32_t number) {
    uint32_t wanted = (number / RECORDS_AT_A_TIME + 1) * RECORDS_AT_A_TIME;
    if (wanted > MOST_RECORDS ||
        fallocate(SIDE_DESCRIPTOR, 0, 0, (off_t)(wanted * sizeof(edge_record))) != 0)
        return false;
    room = wanted;
    return true;
}

static void map_records(void) {
    void *mapped = mmap(NULL, MOST_RECORDS * sizeof(edge_record), PROT_READ | PROT_WRITE,
                        MAP_SHARED, SIDE_DESCRIPTOR, 0);
    records = mapped != MAP_FAILED && make_room(0) ? mapped : &spare;
}

__attribute__((noinline)) static void add_edge(uint32_t from, uint32_t to, uint32_t hash) {
    if (!records)
        map_records();
    bool is_full = records == &spare || records->next >= MOST_RECORDS;
    uint32_t number = is_full ? 0 : __atomic_add_fetch(&records->next, 1, __ATOMIC_RELAXED);
    if (number == 0 || (number >= room && !make_room(number))) {
        records->count++;
        return;
    }
    records[number] =
        (edge_record){.from = from, .to = to, .next = newest_with_hash[hash], .count = 1};
    __atomic_store_n(&newest_with_hash[hash], number, __ATOMIC_RELEASE);
}

static inline void count_edge(uint32_t from, uint32_t to) {
    uint32_t hash = (from * 31 + to) * 0x9E3779B1 >> (32 - HASH_BITS);
    for (uint32_t number = newest_with_hash[hash]; number; number = records[number].next) {
        if (records[number].to == to && records[number].from == from) {
            records[number].count++;
            return;
        }
    }
    add_edge(from, to, hash);
}

void count_block(void) __asm__("__sanitizer_cov_trace_pc");

// A call is known by the depth of the stack. Places are relative, since the program's address
// differs from one process to the next.
void count_block(void) {
    static _Thread_local uintptr_t last_depth;
    uintptr_t depth = -(uintptr_t)__builtin_frame_address(0) / STACK_ALIGNMENT;
    uint32_t place = (uint32_t)((uintptr_t)__builtin_return_address(0) - (uintptr_t)count_block);
    uint32_t *last = &last_places[depth % REMEMBERED_CALLS], from = depth > last_depth ? 0 : *last;
    *last = place;
    last_depth = depth;
    count_edge(from, place);
}

// coverage.py sets it to PyFrame_GetLineNumber.
int (*tiltlab_line_of_frame)(void *frame);

int tiltlab_trace_python(void *own, void *frame, int event, void *argument);

// For PyEval_SetTrace. A line below FIRST_PLACE is in a library.
int tiltlab_trace_python(void *own, void *frame, int event, void *argument) {
    enum { CALL, EXCEPTION, LINE, RETURN };
    static _Thread_local unsigned depth;
    (void)own;
    (void)argument;
    if (event == CALL)
        last_places[++depth % REMEMBERED_CALLS] = 0;
    else if (event == RETURN)
        depth--;
    int place = event == LINE ? tiltlab_line_of_frame(frame) : 0;
    if (place >= FIRST_PLACE) {
        uint32_t *last = &last_places[depth % REMEMBERED_CALLS];
        count_edge(*last, (uint32_t)place);
        *last = (uint32_t)place;
    }
    return 0;
}
