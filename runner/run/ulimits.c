#include "runner/run/ulimits.h"

#include "base/memory.h"

#include <math.h>
#include <sys/resource.h>

static const double KB = 1 << 10, MB = 1 << 20, GB = 1 << 30;

static double hard_limit(int resource) {
    struct rlimit limit;
    bool is_set =
        getrlimit((__rlimit_resource_t)resource, &limit) == 0 && limit.rlim_max != RLIM_INFINITY;
    return is_set ? (double)limit.rlim_max : INFINITY;
}

// A gigabyte is for a compiler, or for the stacks of threads. A command may start any
// runtime.
static double addresses_needed(const program *self) {
    int reserved = 0;
    for (const runtime *const *each = self->runtimes; *each; each++)
        if (program_may_run_on(self, *each))
            reserved = MAX(reserved, (*each)->reserved_gigabytes);
    return (double)self->limits.memory_bytes + (1 + reserved) * GB;
}

bool ulimits_suffice(const program *self, tl_error *error) {
    const struct {
        char option;
        int resource;
        double needed, unit; // The unit is that of ulimit in bash.
    } limits[] = {
        {'s', RLIMIT_STACK, 8 * MB, KB},
        {'v', RLIMIT_AS, addresses_needed(self), KB},
        {'d', RLIMIT_DATA, addresses_needed(self), KB},
        {'f', RLIMIT_FSIZE, MB, KB},
        {'t', RLIMIT_CPU, fmax(60, ceil(self->limits.cpu_seconds) + 2), 1},
        {'u', RLIMIT_NPROC, 256, 1},
        {'n', RLIMIT_NOFILE, 64, 1},
    };
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        double limit = hard_limit(limits[i].resource);
        if (limit < limits[i].needed)
            return TL_FAIL(
                error, TL_FAILURE,
                "cannot run %s here: the hard limit `ulimit -%c` is %.0f, and it needs %.0f",
                program_name(&self->request), limits[i].option, limit / limits[i].unit,
                limits[i].needed / limits[i].unit);
    }
    return true;
}

bool ulimits_cut_stack(const program *self) {
    return hard_limit(RLIMIT_STACK) < (double)program_stack_bytes(self);
}
