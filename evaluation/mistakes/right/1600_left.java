// 1600: each cell remembers the most jumps that were left on reaching it.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.StringTokenizer;

class Monkey {
    static int[] dr = {1, -1, 0, 0, 1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dc = {0, 0, 1, -1, 2, 1, -1, -2, -2, -1, 1, 2};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int k = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        int w = Integer.parseInt(st.nextToken());
        int h = Integer.parseInt(st.nextToken());
        boolean[][] blocked = new boolean[h][w];
        int[][] most = new int[h][w];
        for (int i = 0; i < h; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < w; j++) {
                blocked[i][j] = st.nextToken().equals("1");
                most[i][j] = -1;
            }
        }
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k, 0});
        int answer = -1;
        while (!queue.isEmpty()) {
            int[] now = queue.poll();
            if (now[0] == h - 1 && now[1] == w - 1) {
                answer = now[3];
                break;
            }
            for (int d = 0; d < 12; d++) {
                int r = now[0] + dr[d];
                int c = now[1] + dc[d];
                int left = d < 4 ? now[2] : now[2] - 1;
                if (left < 0 || r < 0 || r >= h || c < 0 || c >= w) continue;
                if (blocked[r][c] || most[r][c] >= left) continue;
                most[r][c] = left;
                queue.add(new int[] {r, c, left, now[3] + 1});
            }
        }
        System.out.println(answer);
    }
}
