#include <stdbool.h>
#include <stdlib.h>

int solution(int absolutes[], size_t absolutes_len, bool signs[], size_t signs_len) {
    int sum = 0;
    for (size_t i = 0; i < signs_len; i++) sum += (2 * signs[i] - 1) * absolutes[i];
    return sum;
}
