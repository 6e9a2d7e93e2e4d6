#include "fuzz/guard/loading.h"

#include "base/memory.h"
#include "tiltlab/marble.h"

#include <dlfcn.h>
#include <string.h>

static void solve(const tl_call *call, const void *input, tl_answer *answer) {
    const loaded_file *file = (const loaded_file *)call->solver;
    const tl_board *board = input;
    char text[TL_BOARD_SIDE][TL_BOARD_SIDE + 1] = {0};
    const char *rows[TL_BOARD_SIDE + 1] = {0};
    for (int row = 0; row < board->rows; row++)
        rows[row] = memcpy(text[row], board->cells[row], board->columns);
    text[board->red.row][board->red.column] = 'R';
    text[board->blue.row][board->blue.column] = 'B';
    file->start_afresh();
    int tilts =
        file->fewest_tilts(board->rows, board->columns, rows, tl_marble_limit(call->problem));
    tl_marble_answer(call->problem, tilts, answer);
}

// As C has it, and as C++ does with both of the board's consts, one or none.
static void *find_fewest_tilts(void *handle) {
    static const char *const names[] = {"fewest_tilts", "_Z12fewest_tiltsiiPKPKci",
                                        "_Z12fewest_tiltsiiPPKci", "_Z12fewest_tiltsiiPKPci",
                                        "_Z12fewest_tiltsiiPPci"};
    void *found = NULL;
    for (size_t i = 0; i < COUNT_OF(names) && !found; i++)
        found = dlsym(handle, names[i]);
    return found;
}

bool loaded_file_open(loaded_file *file, const char *path, const tl_problem *problem,
                      tl_error *error) {
    *file =
        (loaded_file){.solver = {.name = "", .solve = solve}, .only = {{problem, &file->solver}}};
    file->handle = dlopen(path, RTLD_NOW);
    if (!file->handle) {
        const char *cause = dlerror();
        size_t named = strncmp(cause, path, strlen(path)) == 0 ? strlen(path) + strlen(": ") : 0;
        return TL_FAIL(error, TL_BAD_INPUT, "cannot be loaded: %s", cause + named);
    }
    file->entries = dlsym(file->handle, "tl_extra_solvers");
    if (file->entries)
        return true;
    file->entries = file->only;
    *(void **)&file->fewest_tilts = find_fewest_tilts(file->handle);
    *(void **)&file->start_afresh = dlsym(file->handle, "tiltlab_start_afresh");
    return (file->fewest_tilts && file->start_afresh) ||
           TL_FAIL(error, TL_BAD_INPUT,
                   "defines neither tl_extra_solvers nor, for the marbles, int fewest_tilts(int "
                   "rows, int columns, const char *const *board, int limit)");
}
