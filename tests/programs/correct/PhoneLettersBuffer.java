import java.util.ArrayList;
import java.util.List;

public class PhoneLettersBuffer {
    static final String[] KEYS = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    static void spell(String number, int i, char[] word, List<String> out) {
        if (i == number.length()) {
            out.add(new String(word));
            return;
        }
        for (char letter : KEYS[number.charAt(i) - '0'].toCharArray()) {
            word[i] = letter;
            spell(number, i + 1, word, out);
        }
    }

    public static void main(String[] args) {
        List<String> out = new ArrayList<>();
        spell("47", 0, new char[2], out);
        System.out.println(out);
    }
}
