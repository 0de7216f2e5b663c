import java.util.Arrays;

public class SudokuDroppedResult {
    static int[][] grid = {{0, 0, 3, 0}, {0, 3, 2, 0}, {3, 1, 0, 0}, {4, 0, 0, 0}};

    static boolean unused(int r, int c, int v) {
        for (int i = 0; i < 4; i++) {
            if (grid[r][i] == v || grid[i][c] == v) return false;
            if (grid[r - r % 2 + i / 2][c - c % 2 + i % 2] == v) return false;
        }
        return true;
    }

    static boolean fill(int cell) {
        if (cell == 16) return true;
        int r = cell / 4, c = cell % 4;
        if (grid[r][c] > 0) return fill(cell + 1);
        for (int v = 1; v <= 4; v++) {
            if (unused(r, c, v)) {
                grid[r][c] = v;
                fill(cell + 1);
                return true;
            }
        }
        grid[r][c] = 0;
        return false;
    }

    public static void main(String[] args) {
        System.out.println(fill(0) + " " + Arrays.deepToString(grid));
    }
}
