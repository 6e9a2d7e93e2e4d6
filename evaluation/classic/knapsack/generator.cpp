// The generator of docs/examples/knapsack, in C++.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int count, char **arguments) {
    std::mt19937 engine(count > 1 ? std::strtoul(arguments[1], nullptr, 10) : 0);
    auto between = [&](int least, int most) {
        return std::uniform_int_distribution<int>(least, most)(engine);
    };
    int items = between(15, 30);
    std::cout << items << ' ' << between(20, 100) << '\n';
    for (int item = 0; item < items; item++)
        std::cout << between(1, 30) << ' ' << between(1, 50) << '\n';
}
