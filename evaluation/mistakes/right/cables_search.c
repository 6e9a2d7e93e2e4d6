// cables: a binary search on the length.
#include <stdio.h>

int cable[1000];

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k); // NOLINT(cert-err34-c)
    for (int i = 0; i < n; i++)
        scanf("%d", &cable[i]); // NOLINT(cert-err34-c)
    long long low = 1, high = 2000000000, answer = 0;
    while (low <= high) {
        long long mid = (low + high) / 2;
        long long pieces = 0;
        for (int i = 0; i < n; i++)
            pieces += cable[i] / mid;
        if (pieces >= k) {
            answer = mid;
            low = mid + 1;
        } else {
            high = mid - 1;
        }
    }
    printf("%lld\n", answer);
    return 0;
}
