#include "runner/build/compiler.h"

#include "base/memory.h"
#include "runner/build/command.h"
#include "runner/cache/go_cache.h"
#include "runner/sandbox/rules.h"

#include <sys/stat.h>
#include <unistd.h>

// GCC raises its own stack to this, which it cannot do when confined.
enum { COMPILER_STACK = 64 << 20 };

const run_limits *compiler_limits(const program *self) {
    static const run_limits compiling = {120, 240, 4LL << 30, 16 << 20};
    static const run_limits checking_syntax = {15, 20, 4LL << 30, 16 << 20};
    return self->language->product ? &compiling : &checking_syntax;
}

// Go refuses to build without a cache of its own, which it keeps in the home folder.
static bool go_has_a_cache(void) {
    const char *home = getenv("HOME");
    return getenv("GOCACHE") || (home && access(home, W_OK) == 0);
}

// A confined linker cannot change a file's mode.
static void make_product_executable(const program *self) {
    g_autofree char *path = string_format("%s/%s", self->folder, self->language->product);
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode))
        chmod(path, 0700);
}

bool compiler_run(const program *self, const build_attempt *attempt, run_outcome *outcome,
                  char **tool, tl_error *error) {
    g_auto(string_list) environment = {0};
    list_add_words(&environment, COMPILER_SETTINGS);
    list_adopt(&environment, string_format("TMPDIR=%s", self->folder));
    g_autofree char *go_cache = string_format("%s/go-cache", self->folder);
    if (program_is_confined(self) || !go_has_a_cache())
        list_adopt(&environment, string_format("GOCACHE=%s", go_cache));
    g_auto(string_list) command = command_expand_attempt(self, attempt, attempt->command);
    launch how = {.command = command.items,
                  .environment = environment.items,
                  .folder = self->folder,
                  .stack_bytes = COMPILER_STACK,
                  .inherits = INHERIT_TOOLCHAINS};
    g_auto(tl_text) rules = {0};
    bool ran = command_resolve(&command, attempt->package, error) &&
               rules_for_building(self, command.items[0], &rules, error);
    if (ran && program_is_confined(self))
        go_cache_seed(self, command.items[0], go_cache);
    how.rules = tl_text_span(&rules);
    ran = ran && run_once(&how, (tl_span){"", 0}, compiler_limits(self), outcome, error);
    if (ran && program_is_confined(self) && self->language->product)
        make_product_executable(self);
    if (ran && tool)
        *tool = tl_duplicate(command.items[0]);
    return ran;
}
