#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int compare(const void* a, const void* b) {
    char ab[16], ba[16];
    sprintf(ab, "%d%d", *(int*)a, *(int*)b);
    sprintf(ba, "%d%d", *(int*)b, *(int*)a);
    return strcmp(ba, ab);
}

char* solution(int numbers[], size_t numbers_len) {
    char *answer = (char*)malloc(4 * numbers_len + 1), *end = answer;
    qsort(numbers, numbers_len, sizeof(int), compare);
    for (int i = 0; i < numbers_len; i++) end += sprintf(end, "%d", numbers[i]);
    return numbers[0] ? answer : "0";
}
