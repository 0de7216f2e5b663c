public class CheapestTour {
    static int[][] fare = {{0, 9, 3, 7}, {9, 0, 4, 2}, {3, 4, 0, 8}, {7, 2, 8, 0}};
    static boolean[] been = new boolean[4];
    static int best = Integer.MAX_VALUE;

    static void travel(int city, int count, int cost) {
        if (cost >= best) return;
        if (count == 4) {
            best = Math.min(best, cost + fare[city][0]);
            return;
        }
        been[city] = true;
        for (int next = 0; next < 4; next++)
            if (!been[next]) travel(next, count + 1, cost + fare[city][next]);
        been[city] = false;
    }

    public static void main(String[] args) {
        travel(0, 1, 0);
        System.out.println("cheapest: " + best);
    }
}
