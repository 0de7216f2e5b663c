import java.util.Arrays;

public class QueensFlagArrays {
    private final int n = 5;
    private final int[] columnOf = new int[n];
    private final boolean[] file = new boolean[n], rising = new boolean[2 * n], falling = new boolean[2 * n];

    private void mark(int row, int col, boolean on) {
        file[col] = rising[row + col] = falling[row - col + n] = on;
    }

    boolean place(int row) {
        if (row == n) return true;
        for (int col = n - 1; col >= 0; col--) {
            if (file[col] || rising[row + col] || falling[row - col + n]) continue;
            columnOf[row] = col;
            mark(row, col, true);
            if (place(row + 1)) return true;
            mark(row, col, false);
        }
        return false;
    }

    public static void main(String[] args) {
        QueensFlagArrays q = new QueensFlagArrays();
        System.out.println(q.place(0) ? Arrays.toString(q.columnOf) : "none");
    }
}
