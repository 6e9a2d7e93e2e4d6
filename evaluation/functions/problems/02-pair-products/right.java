class Solution {
    public long solution(int[] numbers) {
        long answer = 0, before = 0;
        for (int x : numbers) {
            answer += before * x;
            before += x;
        }
        return answer;
    }
}
