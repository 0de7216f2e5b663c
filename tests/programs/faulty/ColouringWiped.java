import java.util.Arrays;

public class ColouringWiped {
    int[][] adjacent = {{1, 2}, {0, 2, 3}, {0, 1, 3}, {1, 2}};
    int[] colour = new int[4];
    boolean found;

    void paint(int v) {
        if (v == colour.length) {
            found = true;
            return;
        }
        for (int c = 1; c <= 3 && !found; c++) {
            boolean ok = true;
            for (int u : adjacent[v]) if (colour[u] == c) ok = false;
            if (!ok) continue;
            colour[v] = c;
            paint(v + 1);
            colour[v] = 0;
        }
    }

    public static void main(String[] args) {
        ColouringWiped map = new ColouringWiped();
        map.paint(0);
        if (map.found) System.out.println("Colours: " + Arrays.toString(map.colour));
    }
}
