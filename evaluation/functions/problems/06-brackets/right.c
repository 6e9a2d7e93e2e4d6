#include <stdbool.h>

bool solution(const char* s) {
    int depth = 0;
    for (; *s && depth >= 0; s++) depth += *s == '(' ? 1 : -1;
    return depth == 0;
}
