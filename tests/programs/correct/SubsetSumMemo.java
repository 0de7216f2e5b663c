import java.util.*;

public class SubsetSumMemo {
    static int[] nums = {2, 4, 6, 8, 5};
    static Map<String, Boolean> memo = new HashMap<>();
    static Deque<Integer> used = new ArrayDeque<>();

    static boolean reach(int i, int left) {
        if (left == 0) return true;
        if (i == nums.length || left < 0) return false;
        String key = i + ":" + left;
        if (memo.containsKey(key)) return memo.get(key);
        used.addLast(nums[i]);
        boolean ok = reach(i + 1, left - nums[i]);
        if (!ok) {
            used.removeLast();
            ok = reach(i + 1, left);
        }
        memo.put(key, ok);
        return ok;
    }

    public static void main(String[] args) {
        System.out.println(reach(0, 9) + " " + used);
    }
}
