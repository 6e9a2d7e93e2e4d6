#include <vector>

double solution(std::vector<double> values, int k) {
    double best = -1e9;
    for (std::size_t i = 0; i + k <= values.size(); i++) {
        double sum = 0;
        for (int j = 0; j < k; j++) sum += values[i + j];
        if (sum / k > best) best = sum / k;
    }
    return best;
}
