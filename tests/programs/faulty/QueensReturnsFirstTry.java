import java.util.Arrays;

public class QueensReturnsFirstTry {
    static int[] position = {-1, -1, -1, -1};

    static boolean canStand(int row, int col) {
        for (int r = 0; r < row; r++)
            if (position[r] == col || Math.abs(position[r] - col) == row - r) return false;
        return true;
    }

    static boolean solve(int row) {
        if (row == position.length) return true;
        for (int col = 0; col < position.length; col++) {
            if (canStand(row, col)) {
                position[row] = col;
                return solve(row + 1);
            }
        }
        return false;
    }

    public static void main(String[] args) {
        System.out.println(solve(0) ? Arrays.toString(position) : "No placement");
    }
}
