#include <vector>
using namespace std;
using Floor = vector<vector<int>>;

vector<bool> solution(vector<Floor> floors) {
    vector<bool> answer;
    for (auto &floor : floors) {
        bool has_negative = false;
        for (auto &row : floor)
            for (int box : row) has_negative |= box < 0;
        answer.push_back(has_negative);
    }
    return answer;
}
