import java.util.*;

public class GraphComponents {
    static int[][] friends = {{1, 2}, {0, 2}, {0, 1, 5}, {4}, {3}, {2}, {}};
    static Set<Integer> met = new HashSet<>();

    static void gather(int person, List<Integer> group) {
        met.add(person);
        group.add(person);
        for (int other : friends[person])
            if (!met.contains(other)) gather(other, group);
    }

    public static void main(String[] args) {
        List<List<Integer>> groups = new ArrayList<>();
        for (int p = 0; p < friends.length; p++) {
            if (met.contains(p)) continue;
            List<Integer> group = new ArrayList<>();
            groups.add(group);
            gather(p, group);
        }
        System.out.println(groups);
    }
}
