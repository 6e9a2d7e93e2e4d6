import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

/** A right solution of 13460 that keeps static state, works on a thread and ends by System.exit. */
public class Marble {
    static final boolean[][] SEEN = new boolean[100][100];
    static final StringBuilder BOARD = new StringBuilder();
    static int width;

    static int roll(int cell, int step) {
        while (BOARD.charAt(cell) != 'O' && BOARD.charAt(cell + step) != '#') {
            cell += step;
        }
        return cell;
    }

    static void search() {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {BOARD.indexOf("R"), BOARD.indexOf("B"), 0});
        for (int[] now; (now = queue.poll()) != null && now[2] < 10; ) {
            for (int step : new int[] {-1, 1, -width, width}) {
                int red = roll(now[0], step), blue = roll(now[1], step);
                if (BOARD.charAt(blue) == 'O') {
                    continue;
                }
                if (BOARD.charAt(red) == 'O') {
                    System.out.println(now[2] + 1);
                    System.exit(0);
                }
                if (red == blue && (now[0] - now[1]) * step < 0) {
                    red -= step;
                } else if (red == blue) {
                    blue -= step;
                }
                if (!SEEN[red][blue]) {
                    SEEN[red][blue] = true;
                    queue.add(new int[] {red, blue, now[2] + 1});
                }
            }
        }
        System.out.println(-1);
    }

    public static void main(String[] arguments) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            width = Integer.parseInt(in.readLine().split(" ")[1]);
            for (String row; (row = in.readLine()) != null; ) {
                BOARD.append(row);
            }
        }
        new Thread(null, new Runnable() {
            @Override
            public void run() {
                search();
            }
        }, "deep", 1 << 24).start();
    }
}
