import java.util.*;

public class ParenthesesOneDelete {
    static List<String> result = new ArrayList<>();
    static StringBuilder sb = new StringBuilder();

    static void generate(int n, int open, int close) {
        if (close == n) {
            result.add(sb.toString());
            return;
        }
        if (open < n) {
            sb.append("(");
            generate(n, open + 1, close);
            sb.deleteCharAt(sb.length() - 1);
        }
        if (close < open) {
            sb.append(")");
            generate(n, open, close + 1);
        }
    }

    public static void main(String[] args) {
        generate(3, 0, 0);
        System.out.println(result);
    }
}
