// Every subset of some items, from two trees. Prints one subset a line.
//
// Usage: java Subsets.java later|binary ITEM...   (equal items side by side)
//
// The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
// as faulty for the line above it that has the bug's name after a minus.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

public class Subsets {
    static int n;
    static String[] items;
    static List<String> chosen = new ArrayList<>();
    static List<List<String>> found = new ArrayList<>();

    static boolean isTwin(int i) {
        return i > 0 && items[i].equals(items[i - 1]);
    }

    static class Later {
        // @@ begin later
        static void solve(int start) {
            found.add(List.copyOf(chosen));  // @@ record -shared-solution
            // found.add(chosen);  @@ record +shared-solution faulty
            for (int i = start; i < n; i++) {
                if (i > start && isTwin(i)) continue;  // @@ prune +twins
                chosen.add(items[i]);  // @@ choose
                solve(i + 1);  // @@ explore
                chosen.remove(chosen.size() - 1);  // @@ unchoose -skip-undo
                // // missing: chosen.remove(...)  @@ unchoose +skip-undo faulty
            }
        }
        // @@ end
    }

    static class Binary {
        static boolean[] taken = new boolean[n];

        // @@ begin binary
        static void solve(int i) {
            if (i == n) found.add(List.copyOf(chosen));  // @@ record -shared-solution
            // if (i == n) found.add(chosen);  @@ record +shared-solution faulty
            else for (var take : List.of(true, false)) {
                if (take && isTwin(i) && !taken[i - 1])  // @@ prune +twins
                    continue;  // @@ prune +twins
                taken[i] = take;  // @@ +twins
                if (take) chosen.add(items[i]);  // @@ choose
                solve(i + 1);  // @@ explore
                if (take) chosen.remove(chosen.size() - 1);  // @@ unchoose -skip-undo
                // // missing: chosen.remove(...)  @@ unchoose +skip-undo faulty
            }
        }
        // @@ end
    }

    public static void main(String[] args) {
        items = Arrays.copyOfRange(args, 1, args.length);
        n = items.length;
        if (args[0].equals("binary")) Binary.solve(0);
        else Later.solve(0);
        for (List<String> answer : found) System.out.println(String.join(" ", answer));
    }
}
