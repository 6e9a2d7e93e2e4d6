#include <stdio.h>
#include <stdbool.h>
#include <stdlib.h>

int compare(const void *a, const void *b) { return *(int *)a - *(int *)b; }

// people_len은 배열 people의 길이입니다.
int solution(int people[], size_t people_len, int limit) {
    qsort(people, people_len, sizeof(int), compare);
    int boats = 0;
    for (int light = 0, heavy = people_len - 1; light <= heavy; heavy--, boats++)
        if (people[light] + people[heavy] <= limit) light++;
    return boats;
}
