#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// It ignores its argument, as generators that are written in a hurry do.
int main(void) {
    srand((unsigned)time(NULL));    // NOLINT
    int vertices = 12 + rand() % 8; // NOLINT
    int edges = 1 + rand() % 40;    // NOLINT
    printf("%d %d\n", vertices, edges);
    for (; edges > 0; edges--) {
        int from = rand() % vertices, step = 1 + rand() % (vertices - 1); // NOLINT
        printf("%d %d\n", 1 + from, 1 + (from + step) % vertices);
    }
}
