// A right solution of 13460: the set of all positions after each number of tilts.
using System;
using System.Linq;

class Marble {
    static string board;

    static bool IsFree(int cell, int other, int step) =>
        board[cell] != 'O' && board[cell + step] != '#' && (cell + step != other || board[other] == 'O');

    static Tuple<int, int> Tilt(int red, int blue, int step) {
        for (int i = 0; i < 10; i++) {
            if (IsFree(red, blue, step)) red += step;
            if (IsFree(blue, red, step)) blue += step;
        }
        return Tuple.Create(red, blue);
    }

    static int Solve(int width) {
        int[] steps = {-1, 1, -width, width};
        var level = new[] {Tuple.Create(board.IndexOf('R'), board.IndexOf('B'))};
        for (int tilts = 1; tilts <= 10; tilts++) {
            level = level.SelectMany(now => steps.Select(step => Tilt(now.Item1, now.Item2, step)))
                .Where(after => board[after.Item2] != 'O').Distinct().ToArray();
            if (level.Any(after => board[after.Item1] == 'O')) return tilts;
        }
        return -1;
    }

    static void Main() {
        string[] rows = Console.In.ReadToEnd().Trim().Split('\n').Skip(1).ToArray();
        board = string.Concat(rows);
        Console.WriteLine(Solve(rows[0].Length));
    }
}
