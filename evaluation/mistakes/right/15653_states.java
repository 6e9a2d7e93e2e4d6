// 15653: a queue of int arrays and a 4D visited array.
import java.util.ArrayDeque;
import java.util.Scanner;

class Marbles {
    static char[][] map;
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    static int[] roll(int r, int c, int d) {
        int moved = 0;
        while (map[r][c] != 'O' && map[r + dr[d]][c + dc[d]] != '#') {
            r += dr[d];
            c += dc[d];
            moved++;
        }
        return new int[] {r, c, moved};
    }

    static int bfs(int[] start, int n, int m) {
        boolean[][][][] visited = new boolean[n][m][n][m];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int[] red = roll(now[0], now[1], d);
                int[] blue = roll(now[2], now[3], d);
                if (map[blue[0]][blue[1]] == 'O') continue;
                if (map[red[0]][red[1]] == 'O') return now[4] + 1;
                if (red[0] == blue[0] && red[1] == blue[1]) {
                    int[] late = red[2] > blue[2] ? red : blue;
                    late[0] -= dr[d];
                    late[1] -= dc[d];
                }
                if (visited[red[0]][red[1]][blue[0]][blue[1]]) continue;
                visited[red[0]][red[1]][blue[0]][blue[1]] = true;
                queue.add(new int[] {red[0], red[1], blue[0], blue[1], now[4] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        int[] start = new int[5];
        map = new char[n][];
        for (int i = 0; i < n; i++) {
            map[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R' || map[i][j] == 'B') {
                    int at = map[i][j] == 'R' ? 0 : 2;
                    start[at] = i;
                    start[at + 1] = j;
                }
            }
        }
        System.out.println(bfs(start, n, m));
    }
}
