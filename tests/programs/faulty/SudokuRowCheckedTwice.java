public class SudokuRowCheckedTwice {
    static int[][] board = {{0, 0, 0, 0}, {2, 0, 0, 3}, {4, 3, 1, 0}, {0, 0, 0, 0}};

    static boolean isValid(int row, int col, int num) {
        for (int i = 0; i < 4; i++)
            if (board[row][i] == num) return false;
        for (int j = 0; j < 4; j++)
            if (board[row][j] == num) return false;
        for (int k = 0; k < 4; k++)
            if (board[row / 2 * 2 + k / 2][col / 2 * 2 + k % 2] == num) return false;
        return true;
    }

    static boolean solve(int row, int col) {
        if (row == 4) return true;
        if (col == 4) return solve(row + 1, 0);
        if (board[row][col] != 0) return solve(row, col + 1);
        for (int num = 1; num <= 4; num++) {
            if (!isValid(row, col, num)) continue;
            board[row][col] = num;
            if (solve(row, col + 1)) return true;
            board[row][col] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        solve(0, 0);
        System.out.println(java.util.Arrays.deepToString(board));
    }
}
