class Solution {
    public int solution(int[] sizes, boolean[] positive) {
        int sum = 0;
        for (int i = 0; i < sizes.length; i++) sum += positive[i] ? sizes[i] : -sizes[i];
        return sum;
    }
}
