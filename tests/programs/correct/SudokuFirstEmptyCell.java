public class SudokuFirstEmptyCell {
    static boolean fits(char[][] g, int r, int c, char d) {
        for (int k = 0; k < 4; k++)
            if (g[r][k] == d || g[k][c] == d || g[r / 2 * 2 + k / 2][c / 2 * 2 + k % 2] == d) return false;
        return true;
    }

    static boolean complete(char[][] g) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                if (g[r][c] != '.') continue;
                for (char d = '1'; d <= '4'; d++) {
                    if (fits(g, r, c, d)) {
                        g[r][c] = d;
                        if (complete(g)) return true;
                    }
                }
                g[r][c] = '.';
                return false;
            }
        }
        return true;
    }

    public static void main(String[] args) {
        String text = "..3..32.31..4...";
        char[][] g = new char[4][];
        for (int r = 0; r < 4; r++) g[r] = text.substring(4 * r, 4 * r + 4).toCharArray();
        complete(g);
        for (char[] row : g) System.out.println(row);
    }
}
