public class SudokuCountToTwo {
    static int[][] g = {{1, 2, 0, 0}, {3, 4, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}};

    static boolean ok(int r, int c, int v) {
        for (int i = 0; i < 4; i++)
            if (g[r][i] == v || g[i][c] == v || g[r / 2 * 2 + i / 2][c / 2 * 2 + i % 2] == v) return false;
        return true;
    }

    static int solve(int p, int count) {
        if (p == 16) return count + 1;
        if (g[p / 4][p % 4] != 0) return solve(p + 1, count);
        for (int v = 1; v <= 4 && count < 2; v++) {
            if (ok(p / 4, p % 4, v)) {
                g[p / 4][p % 4] = v;
                count = solve(p + 1, count);
            }
        }
        g[p / 4][p % 4] = 0;
        return count;
    }

    public static void main(String[] args) {
        System.out.println(solve(0, 0));
    }
}
