// islands: a recursive flood fill.
#include <stdio.h>

int rows, cols;
char map[30][61];

int fill(int r, int c) { // NOLINT(misc-no-recursion)
    if (r < 0 || r >= rows || c < 0 || c >= cols || map[r][c] != '1')
        return 0;
    map[r][c] = '0';
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}

int main(void) {
    int count = 0, largest = 0;
    scanf("%d %d", &rows, &cols); // NOLINT(cert-err34-c)
    for (int i = 0; i < rows; i++)
        scanf("%s", map[i]);
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            int size = fill(r, c);
            if (size > 0)
                count++;
            if (size > largest)
                largest = size;
        }
    printf("%d %d\n", count, largest);
    return 0;
}
