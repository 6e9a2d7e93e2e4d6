// sorting: an insertion sort.
#include <stdio.h>

int main(void) {
    int n, a[60];
    scanf("%d", &n); // NOLINT(cert-err34-c)
    for (int i = 0; i < n; i++) {
        int next, j = i;
        scanf("%d", &next); // NOLINT(cert-err34-c)
        for (; j > 0 && a[j - 1] > next; j--)
            a[j] = a[j - 1];
        a[j] = next;
    }
    for (int i = 0; i < n; i++)
        printf("%d ", a[i]);
    return 0;
}
