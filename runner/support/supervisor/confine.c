// Nothing that a supervisor calls here uses malloc; see supervisor.c.
#include "runner/support/supervisor/confine.h"

#include "runner/support/supervisor/relay.h"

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
static int64_t disk_bytes;
static int ruleset = -1;
static unsigned runs;

// A rule belongs to an inode. Some file systems, such as 9p on WSL 2's Windows drives, make a new
// inode whenever a path is looked up that nobody holds open. So the launcher holds the latest
// grants that lie on another file system than the root, and the first run tries them.
enum { MOST_HELD = 40, LOWEST_HELD_DESCRIPTOR = 16 };
static struct {
    const char *path;
    int descriptor;
} held[MOST_HELD];

static void hold(const char *path, int descriptor) {
    static unsigned count;
    unsigned slot = count++ % MOST_HELD;
    if (held[slot].path)
        close(held[slot].descriptor);
    held[slot].path = path;
    held[slot].descriptor = fcntl(descriptor, F_DUPFD_CLOEXEC, LOWEST_HELD_DESCRIPTOR);
}

static const char *grant_after(const char *grant) {
    grant = grant ? grant + strlen(grant) + 1 : grants;
    return grant == grants_end ? NULL : grant;
}

static uint64_t all_rights(void) {
    return RIGHTS_OF_VERSION_1 | (version >= LANDLOCK_OF_RENAMING ? RIGHT_TO_REFER : 0U) |
           (version >= LANDLOCK_OF_TRUNCATING ? RIGHT_TO_TRUNCATE : 0U);
}

// It is held unless it lies on `usual_device`, which may be NULL for any.
static bool allow(const char *path, uint64_t rights, int flags, const dev_t *usual_device) {
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC | flags)};
    if (rule.parent_fd < 0)
        return errno == ENOENT || errno == EACCES; // Then there is nothing to allow.
    struct stat status = {0};
    if (fstat(rule.parent_fd, &status) == 0 && !S_ISDIR(status.st_mode))
        rule.allowed_access &= RIGHTS_OF_A_FILE;
    bool added = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    if (added && usual_device && (status.st_dev != *usual_device || rights != RIGHTS_TO_READ))
        hold(path, rule.parent_fd);
    close(rule.parent_fd);
    return added;
}

static bool make_ruleset(void) {
    struct stat root;
    bool holds = ruleset < 0 && grants && stat("/", &root) == 0;
    if (ruleset >= 0)
        close(ruleset);
    ruleset_kinds kinds = {.files = grants ? all_rights() : 0,
                           .scopes = version >= LANDLOCK_OF_SIGNALS ? SCOPE_OF_SIGNALS : 0};
    ruleset = (int)syscall(SYS_landlock_create_ruleset, &kinds, sizeof kinds, 0);
    bool made = ruleset >= 0;
    for (const char *grant = NULL; made && (grant = grant_after(grant));)
        if (*grant != STAYS_CLOSED)
            made = allow(grant + 1, *grant == MAY_WRITE ? all_rights() : RIGHTS_TO_READ, O_NOFOLLOW,
                         holds ? &root.st_dev : NULL);
    return made;
}

// On failure errno is set.
static bool can_open(const char *path) {
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    return descriptor >= 0 && close(descriptor) == 0;
}

static system_error name_path(system_error kind, const char *path) {
    return write(STDERR_FILENO, path, strlen(path)) < 0 ? CANNOT_CONFINE : kind;
}

// From inside the domain. `access` tells what would be allowed without Landlock.
static system_error try_the_rules(void) {
    for (int i = 0; i < MOST_HELD && held[i].path; i++)
        if (!can_open(held[i].path) && errno == EACCES && access(held[i].path, R_OK) == 0)
            return name_path(WRONGLY_CLOSED, held[i].path);
    for (const char *grant = NULL; (grant = grant_after(grant));)
        if (*grant == STAYS_CLOSED && can_open(grant + 1))
            return name_path(WRONGLY_OPEN, grant + 1);
    return NO_SYSTEM_ERROR;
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
    struct __user_cap_data_struct had[2] = {{0}}, kept[2] = {{0}};
    syscall(SYS_capget, &header, had);
    kept[0].effective = kept[0].permitted = had[0].permitted & CAP_TO_MASK(CAP_DAC_READ_SEARCH);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, kept) == 0;
}

bool confine_launcher(int descriptor) {
    size_t bytes = (size_t)lseek(descriptor, 0, SEEK_END);
    rules_header *header = mmap(NULL, bytes, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (header == MAP_FAILED)
        return false;
    close(descriptor);
    version = header->landlock_version;
    disk_bytes = header->disk_bytes;
    grants = (const char *)(header + 1) + header->filter_bytes;
    grants_end = (const char *)header + bytes;
    return drop_privileges() && install_filter((void *)(header + 1), header->filter_bytes);
}

const char *confine_writable_folder(int64_t *most_bytes) {
    static const char *last;
    for (const char *next; (next = grant_after(last));)
        last = next;
    *most_bytes = disk_bytes;
    return last ? last + 1 : NULL;
}

bool confine_prepare_server(void) {
    char number[16];
    snprintf(number, sizeof number, "%u", version);
    return make_ruleset() && allow("/proc", RIGHTS_TO_READ, 0, NULL) &&
           setenv(SERVER_VARIABLE, number, 1) == 0;
}

bool confine_server(void) {
    return enter_ruleset() && try_the_rules() == NO_SYSTEM_ERROR;
}

bool confine_prepare_run(void) {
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
        IF_EQUAL(SYS_rt_sigqueueinfo, 0, 4),
        LOAD(offsetof(struct seccomp_data, args[0]) + LOW_HALF),
        IF_EQUAL(getsid(0), 0, 8),
        LOAD(offsetof(struct seccomp_data, args[1]) + LOW_HALF),
        IF_EQUAL(RELAY_SIGNAL, 7, 6),
        IF_EQUAL(SYS_kill, 2, 0),
        IF_EQUAL(SYS_tkill, 1, 0),
        IF_EQUAL(SYS_tgkill, 0, 4),
        LOAD(offsetof(struct seccomp_data, args[0]) + LOW_HALF),
        IF_EQUAL(self, 2, 0),
        IF_EQUAL(-self, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    return install_filter(filter, sizeof filter);
}

system_error confine_run(void) {
    if (version == 0)
        return NO_SYSTEM_ERROR;
    bool entered = (!grants || allow("/proc/self", RIGHTS_TO_READ, 0, NULL)) &&
                   (ruleset < 0 || enter_ruleset()) &&
                   (version >= LANDLOCK_OF_SIGNALS || signal_only_itself());
    if (!entered)
        return CANNOT_CONFINE;
    return runs == 1 ? try_the_rules() : NO_SYSTEM_ERROR;
}
