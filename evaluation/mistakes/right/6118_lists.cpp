// 6118: adjacency lists and a distance array.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int MAX = 20001;
vector<int> adj[MAX];
int dist[MAX];

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        adj[a].push_back(b);
        adj[b].push_back(a);
    }
    for (int i = 1; i <= n; i++)
        dist[i] = -1;
    queue<int> q;
    q.push(1);
    dist[1] = 0;
    while (!q.empty()) {
        int cur = q.front();
        q.pop();
        for (int next : adj[cur]) {
            if (dist[next] != -1)
                continue;
            dist[next] = dist[cur] + 1;
            q.push(next);
        }
    }
    int barn = 0, far = 0, same = 0;
    for (int v = 2; v <= n; v++) {
        if (dist[v] > far) {
            barn = v;
            far = dist[v];
            same = 1;
        } else if (dist[v] == far) {
            same++;
        }
    }
    cout << barn << ' ' << far << ' ' << same << '\n';
}
