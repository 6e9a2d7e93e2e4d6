// A wrong submission: one fault of the catalogue.
#include "fuzz/lab.h"
#include "problem/builtin/package/common.h"

extern const known_fault FAULTS[];

int main(void) {
    return answer_standard_input(&FAULTS[FAULT_NUMBER].solver);
}
