// Every solution of a sudoku. Prints one a line, as its cells in reading order.
//
// Usage: java Sudoku.java BOX_ROWS BOX_COLUMNS CELLS   (a dot for a blank, A for 10)
//
// The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
// as faulty for the line above it that has the bug's name after a minus.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Sudoku {
    static final String SYMBOLS = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    static int n, boxRows, boxCols;
    static int[][] grid;
    static List<int[][]> found = new ArrayList<>();

    // Its number in reading order, or -1 if the grid is full.
    static int firstEmpty() {
        for (int cell = 0; cell < n * n; cell++)
            if (grid[cell / n][cell % n] == 0) return cell;
        return -1;
    }

    static boolean clashes(int row, int col, int digit) {
        int top = row - row % boxRows, left = col - col % boxCols;
        for (int i = 0; i < n; i++)
            if (grid[row][i] == digit || grid[i][col] == digit
                    || grid[top + i / boxCols][left + i % boxCols] == digit) return true;
        return false;
    }

    static int[][] copyOf(int[][] rows) {
        return Arrays.stream(rows).map(int[]::clone).toArray(int[][]::new);
    }

    // @@ begin plain
    static void solve() {
        int cell = firstEmpty();
        if (cell < 0) {
            found.add(copyOf(grid));  // @@ record -shared-solution
            // found.add(grid);  @@ record +shared-solution faulty
            return;
        }
        int row = cell / n, col = cell % n;
        for (int digit = 1; digit <= n; digit++) {
            if (clashes(row, col, digit)) continue;  // @@ prune
            grid[row][col] = digit;  // @@ choose
            solve();  // @@ explore
            grid[row][col] = 0;  // @@ unchoose -skip-undo
            // // missing: grid[row][col] = 0;  @@ unchoose +skip-undo faulty
        }
    }
    // @@ end

    public static void main(String[] args) {
        boxRows = Integer.parseInt(args[0]);
        boxCols = Integer.parseInt(args[1]);
        n = boxRows * boxCols;
        grid = new int[n][n];
        for (int cell = 0; cell < n * n; cell++)
            grid[cell / n][cell % n] = SYMBOLS.indexOf(args[2].charAt(cell));
        solve();
        for (int[][] answer : found) {
            for (int[] line : answer)
                for (int digit : line) System.out.print(SYMBOLS.charAt(digit));
            System.out.println();
        }
    }
}
