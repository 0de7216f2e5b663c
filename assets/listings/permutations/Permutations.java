// Every order of some items. Prints one order a line.
//
// Usage: java Permutations.java ITEM...
//
// The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
// as faulty for the line above it that has the bug's name after a minus.

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

public class Permutations {
    static int n;
    static String[] items;
    static Set<Integer> used = new HashSet<>();
    static List<String> chosen = new ArrayList<>();
    static List<List<String>> found = new ArrayList<>();

    // Equal items go in their order, so that no answer repeats.
    static boolean hasUnusedTwin(int i) {
        for (int j = 0; j < i; j++)
            if (items[j].equals(items[i]) && !used.contains(j)) return true;
        return false;
    }

    // @@ begin marks
    static void solve(int place) {
        if (place == n)
            found.add(List.copyOf(chosen));  // @@ record -shared-solution
            // found.add(chosen);  @@ record +shared-solution faulty
        else for (int i = 0; i < n; i++) {
            if (used.contains(i)) continue;  // @@ prune:used
            if (hasUnusedTwin(i)) continue;  // @@ prune:duplicate +twins
            chosen.add(items[i]);  // @@ choose
            used.add(i);  // @@ choose
            solve(place + 1);  // @@ explore
            chosen.remove(place);  // @@ unchoose
            used.remove(i);  // @@ unchoose -skip-undo
            // // missing: used.remove(i);  @@ unchoose +skip-undo faulty
        }
    }
    // @@ end

    public static void main(String[] args) {
        items = args;
        n = items.length;
        solve(0);
        for (List<String> answer : found) System.out.println(String.join(" ", answer));
    }
}
