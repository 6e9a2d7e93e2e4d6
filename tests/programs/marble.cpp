// A right solution of 13460 that reads its input in a global initialiser, before main.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <utility>

namespace {

using Position = std::pair<int, int>;
int width;

std::string read_board() noexcept {
    int height = 0;
    std::string all, row;
    std::cin >> height >> width;
    while (height-- > 0 && std::cin >> row)
        all += row;
    return all;
}

const std::string board = read_board();

int roll(int cell, int step) {
    while (board[cell] != 'O' && board[cell + step] != '#')
        cell += step;
    return cell;
}

int solve() {
    Position start(board.find('R'), board.find('B'));
    std::map<Position, int> tilts{{start, 0}};
    std::queue<Position> waiting({start});
    for (; !waiting.empty() && tilts[waiting.front()] < 10; waiting.pop()) {
        Position now = waiting.front();
        for (int step : {-1, 1, -width, width}) {
            Position next(roll(now.first, step), roll(now.second, step));
            if (board[next.second] == 'O')
                continue;
            if (board[next.first] == 'O')
                return tilts[now] + 1;
            if (next.first == next.second)
                ((now.first < now.second) == (step > 0) ? next.first : next.second) -= step;
            if (tilts.emplace(next, tilts[now] + 1).second)
                waiting.push(next);
        }
    }
    return -1;
}

} // namespace

int main() {
    std::cout << solve() << '\n';
}
