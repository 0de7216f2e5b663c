// N-queens in three forms. Prints each solution as the place of the queen in every row.
//
// Usage: java Queens.java sets|array|first N [R C]...   (each R C is a given queen)
//
// The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
// as faulty for the line above it that has the bug's name after a minus.

import static java.lang.Math.abs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Queens {
    static int n;
    static int[] queens;
    static boolean[] given, cols, diffs, sums;
    static List<int[]> found = new ArrayList<>();

    static class Sets {
        // @@ begin sets
        static void solve(int row) {
            if (row == n) found.add(queens.clone());  // @@ record -shared-solution
            // if (row == n) found.add(queens);  @@ record +shared-solution faulty
            else if (given[row]) solve(row + 1);  // @@ +given
            else for (int col = 0; col < n; col++) {  // @@ -short-loop
            // else for (int col = 0; col < n - 1; col++) {  @@ +short-loop faulty
                int d = row - col + n, s = row + col;
                if (!(cols[col] || diffs[d] || sums[s])) {  // @@ prune -one-diagonal
                // if (!(cols[col] || diffs[d])) {  @@ prune +one-diagonal faulty
                    queens[row] = col;  // @@ choose
                    cols[col] = diffs[d] = sums[s] = true;  // @@ choose
                    solve(row + 1);  // @@ explore
                    queens[row] = -1;  // @@ unchoose
                    cols[col] = diffs[d] = sums[s] = false;  // @@ unchoose -skip-undo -partial-undo -extra-undo
                    // // nothing is unmarked  @@ unchoose +skip-undo faulty
                    // cols[col] = diffs[d] = false;  @@ unchoose +partial-undo faulty
                }
                // cols[col] = diffs[d] = sums[s] = false;  @@ unchoose +extra-undo faulty
            }
        }
        // @@ end
    }

    static class Array {
        static int[] cols = queens;

        // @@ begin array
        static void solve(int row) {
            if (row == n) found.add(cols.clone());  // @@ record
            else if (given[row]) solve(row + 1);  // @@ +given
            else for (int col = 0; col < n; col++)  // @@ -short-loop
            // else for (int col = 0; col < n - 1; col++)  @@ +short-loop faulty
                if (safe(row, col)) {  // @@ prune
                    cols[row] = col;  // @@ choose
                    solve(row + 1);  // @@ explore
                }  // no undo: it is overwritten  // @@ unchoose
        }

        static boolean safe(int row, int col) {
            for (int i = 0; i < n; i++) {
                if (i >= row && !given[i]) continue;
                int gap = col - cols[i];
                if (gap == 0 || abs(gap) == abs(row - i))  // @@ -one-diagonal
                // if (gap == 0 || gap == row - i)  @@ +one-diagonal faulty
                    return false;
            }
            return true;
        }
        // @@ end
    }

    static class First {
        // @@ begin first
        static boolean solve(int row) {
            if (row == n) return true;  // @@ record
            if (given[row]) return solve(row + 1);  // @@ +given
            for (int col = 0; col < n; col++) {  // @@ -short-loop
            // for (int col = 0; col < n - 1; col++) {  @@ +short-loop faulty
                int d = row - col + n, s = row + col;
                if (!(cols[col] || diffs[d] || sums[s])) {  // @@ prune -one-diagonal
                // if (!(cols[col] || diffs[d])) {  @@ prune +one-diagonal faulty
                    queens[row] = col;  // @@ choose
                    cols[col] = diffs[d] = sums[s] = true;  // @@ choose
                    if (solve(row + 1)) return true;  // @@ explore
                    cols[col] = diffs[d] = sums[s] = false;  // @@ unchoose -skip-undo -partial-undo -extra-undo
                    // // nothing is unmarked  @@ unchoose +skip-undo faulty
                    // cols[col] = diffs[d] = false;  @@ unchoose +partial-undo faulty
                }
                // cols[col] = diffs[d] = sums[s] = false;  @@ unchoose +extra-undo faulty
            }
            return false;
        }
        // @@ end
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[1]);
        queens = new int[n];
        Arrays.fill(queens, -1);
        given = new boolean[n];
        cols = new boolean[n];
        diffs = new boolean[2 * n];
        sums = new boolean[2 * n];
        for (int i = 2; i + 1 < args.length; i += 2) {
            int row = Integer.parseInt(args[i]), col = Integer.parseInt(args[i + 1]);
            queens[row] = col;
            given[row] = cols[col] = diffs[row - col + n] = sums[row + col] = true;
        }

        if (args[0].equals("sets")) Sets.solve(0);
        else if (args[0].equals("array")) Array.solve(0);
        else if (First.solve(0)) found.add(queens);
        for (int[] answer : found)
            System.out.println(Arrays.toString(answer).replaceAll("[\\[\\],]", ""));
    }
}
