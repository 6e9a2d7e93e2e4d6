// Nothing that a warden calls here uses malloc; see warden.c.
#include "runner/support/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// The kernel may be newer than its headers.
enum {
    RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
    RIGHT_TO_REFER = 1 << 13,
    RIGHT_TO_TRUNCATE = 1 << 14,
    SCOPE_OF_SIGNALS = 1 << 1,
    RIGHTS_TO_READ =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    RIGHTS_OF_A_FILE = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                       LANDLOCK_ACCESS_FS_WRITE_FILE | RIGHT_TO_TRUNCATE,
};

typedef struct {
    uint64_t files, network, scopes;
} ruleset_kinds;

// Each run adds its own folder in /proc to the ruleset, which is made anew before it grows slow.
enum { RUNS_FOR_A_RULESET = 8 };

static const char SERVER_VARIABLE[] = "TILTLAB_LANDLOCK";

static uint32_t version;
static const char *grants, *grants_end; // NULL in a fork server.
static int ruleset = -1;

static uint64_t all_rights(void) {
    return RIGHTS_OF_VERSION_1 | (version >= LANDLOCK_OF_RENAMING ? RIGHT_TO_REFER : 0U) |
           (version >= LANDLOCK_OF_TRUNCATING ? RIGHT_TO_TRUNCATE : 0U);
}

static bool allow(const char *path, uint64_t rights, int flags) {
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC | flags)};
    if (rule.parent_fd < 0)
        return errno == ENOENT || errno == EACCES; // Then there is nothing to allow.
    struct stat status;
    if (fstat(rule.parent_fd, &status) == 0 && !S_ISDIR(status.st_mode))
        rule.allowed_access &= RIGHTS_OF_A_FILE;
    bool added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return added;
}

static bool make_ruleset(void) {
    if (ruleset >= 0)
        close(ruleset);
    ruleset_kinds kinds = {.files = grants ? all_rights() : 0,
                           .scopes = version >= LANDLOCK_OF_SIGNALS ? SCOPE_OF_SIGNALS : 0};
    ruleset = (int)syscall(SYS_landlock_create_ruleset, &kinds, sizeof kinds, 0);
    bool made = ruleset >= 0;
    for (const char *grant = grants; made && grant && grant != grants_end;
         grant += strlen(grant) + 1)
        made = allow(grant + 1, *grant == MAY_WRITE ? all_rights() : RIGHTS_TO_READ, O_NOFOLLOW);
    return made;
}

static bool enter_ruleset(void) {
    return syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 && close(ruleset) == 0;
}

static bool install_filter(struct sock_filter *filter, size_t bytes) {
    struct sock_fprog whole = {(unsigned short)(bytes / sizeof *filter), filter};
    // Without the flag, some kernels slow a filtered process down to guard it against speculation.
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &whole) ==
           0;
}

// Root keeps only the means to read a toolchain that belongs to another user.
static bool drop_privileges(void) {
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[2] = {{0}}, kept[2] = {{0}};
    syscall(SYS_capget, &header, held);
    kept[0].effective = kept[0].permitted = held[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, kept) == 0;
}

bool confine_launcher(int descriptor) {
    size_t bytes = (size_t)lseek(descriptor, 0, SEEK_END);
    rules_header *header = mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (header == MAP_FAILED)
        return false;
    close(descriptor);
    version = header->landlock_version;
    grants = (const char *)(header + 1) + header->filter_bytes;
    grants_end = (const char *)header + bytes;
    return drop_privileges() && install_filter((void *)(header + 1), header->filter_bytes);
}

bool confine_server(void) {
    char number[16];
    snprintf(number, sizeof number, "%u", version);
    return make_ruleset() && allow("/proc", RIGHTS_TO_READ, 0) && enter_ruleset() &&
           setenv(SERVER_VARIABLE, number, 1) == 0;
}

bool confine_prepare_run(void) {
    static unsigned runs;
    const char *inherited = runs == 0 && !grants ? getenv(SERVER_VARIABLE) : NULL;
    if (inherited) {
        version = (uint32_t)strtoul(inherited, NULL, 10);
        unsetenv(SERVER_VARIABLE);
    }
    bool is_due =
        grants ? runs % RUNS_FOR_A_RULESET == 0 : runs == 0 && version >= LANDLOCK_OF_SIGNALS;
    if (is_due && !make_ruleset())
        return false;
    runs++;
    return true;
}

#define LOAD(offset) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offset)
#define IF_EQUAL(value, skipped_if_so, skipped_if_not)                                             \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, (uint32_t)(value), skipped_if_so, skipped_if_not)

// For an older Landlock. It is written out, since it holds a number that only the child knows. The
// launcher's filter has already checked the architecture.
static bool signal_only_itself(void) {
    enum { LOW_HALF = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 4 : 0 };
    pid_t self = getpid();
    struct sock_filter filter[] = {
        LOAD(offsetof(struct seccomp_data, nr)),
        IF_EQUAL(SYS_kill, 2, 0),
        IF_EQUAL(SYS_tkill, 1, 0),
        IF_EQUAL(SYS_tgkill, 0, 4),
        LOAD(offsetof(struct seccomp_data, args) + LOW_HALF),
        IF_EQUAL(self, 2, 0),
        IF_EQUAL(-self, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    return install_filter(filter, sizeof filter);
}

bool confine_run(void) {
    if (version == 0)
        return true;
    if (grants && !allow("/proc/self", RIGHTS_TO_READ, 0))
        return false;
    return (ruleset < 0 || enter_ruleset()) &&
           (version >= LANDLOCK_OF_SIGNALS || signal_only_itself());
}
