# shellcheck shell=bash disable=SC2034,SC2154 # Variables are shared with the tests.
# Solvers for the tests of --add-solver, all made from the manual's example.
EXAMPLE=$ROOT/docs/examples/mine.c

# contest FILE STATEMENT [DECLARATION]: the example, which does that first, on line 3.
contest() {
    {
        printf '#include "prelude.h"\n%s\nstatic int first(int rows, int columns, const char *const *board, int limit) { %s; return 0; }\n' "${3:-}" "$2"
        sed 's/^    int count = 0;/    int early = first(rows, columns, board, limit), count = 0; if (early) return early;/' "$EXAMPLE"
    } >"$1"
    printf '#include <%s.h>\n' stdio stdlib string unistd >prelude.h
}

# registered FILE STATEMENT [DECLARATION]: a solver `theirs` that asks tiltlab, then does that on line 6.
registered() {
    cat >"$1" <<END
#include <stdlib.h>
#include <tiltlab/extend.h>
#include <tiltlab/tiltlab.h>
${3:-}
static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const tl_board *board = input; tl_solve_once(call->problem, input, answer); $2;
}
static const tl_solver theirs = {.name = "theirs", .solve = solve, .scratch_size = 64, ${MORE:-}};
const tl_registration tl_extra_solvers[] = {{&tl_marble, &theirs}, {&tl_marble_route, &theirs}, {&tl_fire, &theirs}, {0}};
END
}

SHARES='static tl_answer kept; tl_solve_once(call->problem, input, &kept); for (volatile int i = 0; i < 999; i++); *answer = kept'

# repeats TEXT: the finding's command finds it again.
repeats() {
    run -1 bash -c "$(sed -n 's/^Repeat: *//p' <<<"$output"$'\n'"$stderr")"
    printed "$1"
}
