import java.util.*;

public class QueensSameArrayStored {
    static void search(int[] rows, int col, List<int[]> answers) {
        if (col == rows.length) {
            answers.add(rows);
            return;
        }
        next:
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < col; c++)
                if (rows[c] == r || Math.abs(rows[c] - r) == col - c) continue next;
            rows[col] = r;
            search(rows, col + 1, answers);
        }
    }

    public static void main(String[] args) {
        List<int[]> answers = new ArrayList<>();
        search(new int[4], 0, answers);
        for (int[] a : answers) System.out.println(Arrays.toString(a));
    }
}
