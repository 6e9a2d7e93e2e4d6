class Solution {
    public int countIslands(char[][] grid) {
        int islands = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[r].length; c++)
                islands += sink(grid, r, c);
        return islands;
    }

    private int sink(char[][] grid, int row, int column) {
        if (grid[row][column] != '1') return 0;
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>(List.of(new Pair<>(row, column)));
        while (!queue.isEmpty()) {
            int r = queue.peek().getKey(), c = queue.poll().getValue();
            if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != '1') continue;
            grid[r][c] = '0';
            for (int d : new int[] {-1, 1}) {
                queue.add(new Pair<>(r + d, c));
                queue.add(new Pair<>(r, c + d));
            }
        }
        return 1;
    }
}
