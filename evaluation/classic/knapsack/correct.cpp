// The knapsack of docs/examples, as people write it in C++.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    size_t count = 0, capacity = 0;
    std::cin >> count >> capacity;
    std::vector<int> best(capacity + 1);
    for (size_t item = 0; item < count; item++) {
        size_t weight = 0;
        int value = 0;
        std::cin >> weight >> value;
        for (size_t room = capacity; room >= weight; room--)
            best[room] = std::max(best[room], best[room - weight] + value);
    }
    std::cout << best[capacity] << '\n';
}
