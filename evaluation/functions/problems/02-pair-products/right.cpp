#include <string>
#include <vector>
using namespace std;
typedef long long ll;

ll solution(vector<int> numbers) {
    ll answer = 0, before = 0;
    for (int x : numbers) {
        answer += before * x;
        before += x;
    }
    return answer;
}
