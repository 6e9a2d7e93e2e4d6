// A line of up to 12 letters.
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **arguments) {
    srand(count > 1 ? (unsigned)strtoul(arguments[1], NULL, 10) : 0);
    // NOLINTBEGIN(cert-msc30-c,cert-msc50-cpp)
    for (int left = 1 + rand() % 12; left > 0; left--)
        putchar('a' + rand() % 26);
    // NOLINTEND(cert-msc30-c,cert-msc50-cpp)
    putchar('\n');
    return 0;
}
