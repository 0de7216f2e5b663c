public class ParenthesesSetLength {
    static int printed = 0;

    static void build(StringBuilder text, int toOpen, int toClose) {
        if (toOpen == 0 && toClose == 0) {
            System.out.println(++printed + ": " + text);
            return;
        }
        int length = text.length();
        if (toOpen > 0) {
            build(text.append('('), toOpen - 1, toClose + 1);
            text.setLength(length);
        }
        if (toClose > 0) {
            build(text.append(')'), toOpen, toClose - 1);
            text.setLength(length);
        }
    }

    public static void main(String[] args) {
        build(new StringBuilder(), 3, 0);
    }
}
