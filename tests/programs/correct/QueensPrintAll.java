import java.util.Scanner;

public class QueensPrintAll {
    static boolean safe(boolean[][] b, int row, int col) {
        for (int r = 0; r < b.length; r++)
            for (int c = 0; c < col; c++)
                if (b[r][c] && (r == row || Math.abs(r - row) == col - c)) return false;
        return true;
    }

    static boolean search(boolean[][] b, int col) {
        if (col == b.length) {
            for (boolean[] line : b) {
                for (boolean q : line) System.out.print(q ? "Q" : ".");
                System.out.print(" ");
            }
            System.out.println();
            return true;
        }
        for (int row = 0; row < b.length; row++) {
            if (safe(b, row, col)) {
                b[row][col] = true;
                search(b, col + 1);
                b[row][col] = false;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.print("Board size: ");
        int n = new Scanner(System.in).nextInt();
        search(new boolean[n][n], 0);
    }
}
