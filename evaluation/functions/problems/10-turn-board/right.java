class Solution {
    public int[][] solution(int[][] board) {
        int[][] answer = new int[board[0].length][board.length];
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[r].length; c++) answer[c][board.length - 1 - r] = board[r][c];
        return answer;
    }

    public static void main(String[] args) {
        System.out.println(new Solution().solution(new int[][] {{1, 2}})[0][0]);
    }
}
