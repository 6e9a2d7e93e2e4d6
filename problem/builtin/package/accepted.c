// A right submission: the textbook solver.
#include "problem/builtin/package/common.h"

int main(void) {
    return answer_standard_input(PROBLEM.solvers[1]);
}
