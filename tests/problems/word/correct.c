// The length of the line.
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[16] = "";
    if (scanf("%15s", line) != 1)
        return 1;
    size_t length = strlen(line);
    printf("%zu\n", length);
    return 0;
}
