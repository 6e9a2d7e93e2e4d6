#include <set>
#include <string>
#include <vector>
using namespace std;

string solution(const vector<string> &words) {
    set<string> used = {words[0]};
    for (size_t i = 1; i < words.size(); i++) {
        const string &before = words[i - 1];
        if (before.substr(before.size() - 3) != words[i].substr(0, 3) || !used.insert(words[i]).second)
            return words[i];
    }
    return "없음";
}
