#include <cmath>
#define int long long

int solution(int n) {
    int root = sqrtl(n);
    while (root * root > n) root--;
    return root;
}
