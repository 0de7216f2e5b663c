import java.util.*;

public class PermutationsBySwap {
    static List<int[]> all = new ArrayList<>();

    static void swap(int[] a, int i, int j) {
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }

    static void shuffle(int[] a, int size) {
        if (size == 1) {
            all.add(a.clone());
        } else {
            for (int i = 0; i < size; i++) {
                swap(a, i, size - 1);
                shuffle(a, size - 1);
                swap(a, i, size - 1);
            }
        }
    }

    public static void main(String[] args) {
        shuffle(new int[] {7, 8, 9}, 3);
        for (int[] a : all) System.out.println(Arrays.toString(a));
    }
}
