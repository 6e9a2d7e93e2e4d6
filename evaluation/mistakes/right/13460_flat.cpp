// 13460: the board as one string, flattened keys, and a search level by level.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

string board;
bool seen[10000];

int slide(int at, int step, int other) {
    while (board[at + step] != '#' && at + step != other) {
        at += step;
        if (board[at] == 'O')
            return 0;
    }
    return at;
}

int solve(int red, int blue, int m) {
    vector<int> level = {red * 100 + blue};
    for (int turn = 1; turn <= 10; turn++) {
        vector<int> next;
        for (int key : level) {
            for (int step : {-1, 1, -m, m}) {
                int r = slide(key / 100, step, key % 100);
                int b = slide(key % 100, step, r);
                if (r != 0)
                    r = slide(r, step, b);
                if (b == 0)
                    continue;
                if (r == 0)
                    return turn;
                int id = r * 100 + b;
                if (!seen[id]) {
                    seen[id] = true;
                    next.push_back(r * 100 + b);
                }
            }
        }
        level = next;
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        string row;
        cin >> row;
        board += row;
    }
    cout << solve((int)board.find('R'), (int)board.find('B'), m) << '\n';
}
