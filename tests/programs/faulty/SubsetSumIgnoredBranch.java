public class SubsetSumIgnoredBranch {
    public static boolean adds(int[] nums, int i, int target) {
        if (target == 0) {
            return true;
        }
        if (i >= nums.length) {
            return false;
        }
        if (nums[i] <= target) {
            adds(nums, i + 1, target - nums[i]);
        }
        return adds(nums, i + 1, target);
    }

    public static void main(String[] args) {
        System.out.println(adds(new int[] {6, 1, 9, 4}, 0, 11));
    }
}
