import java.util.*;

public class CombinationsRemoveByIndex {
    static void pick(int from, int n, int k, List<Integer> picked) {
        if (picked.size() == k) {
            System.out.println(picked);
            return;
        }
        for (int value = from; value <= n; value++) {
            picked.add(value);
            pick(value + 1, n, k, picked);
            picked.remove(value);
        }
    }

    public static void main(String[] args) {
        pick(1, 4, 2, new ArrayList<>());
    }
}
