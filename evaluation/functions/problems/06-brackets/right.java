class Solution {
    boolean solution(String s) {
        int depth = 0;
        for (char c : s.toCharArray())
            if ((depth += c == '(' ? 1 : -1) < 0) return false;
        return depth == 0;
    }
}
