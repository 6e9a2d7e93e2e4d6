#include <stdlib.h>

int* solution(int prices[], size_t prices_len) {
    int* answer = (int*)calloc(100000, sizeof(int));
    for (int i = 0; i < prices_len; i++)
        for (int j = i + 1; j < prices_len; j++) {
            answer[i]++;
            if (prices[j] < prices[i]) break;
        }
    return answer;
}
