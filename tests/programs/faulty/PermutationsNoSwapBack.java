public class PermutationsNoSwapBack {
    private static void exchange(char[] s, int a, int b) {
        char kept = s[a];
        s[a] = s[b];
        s[b] = kept;
    }

    private static void permute(char[] s, int from) {
        if (from == s.length - 1) {
            System.out.println(String.valueOf(s));
            return;
        }
        for (int i = from; i < s.length; i++) {
            exchange(s, from, i);
            permute(s, from + 1);
        }
    }

    public static void main(String[] args) {
        permute("dog".toCharArray(), 0);
    }
}
