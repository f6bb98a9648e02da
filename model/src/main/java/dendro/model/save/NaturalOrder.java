package dendro.model.save;

import dendro.model.Internal;

/** Orders names as people count: chest-2 before chest-10. */
@Internal
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String a, String b) {
        boolean inNumber = false;
        for (int i = 0; i < a.length() && i < b.length(); i++) {
            char one = a.charAt(i);
            char other = b.charAt(i);
            boolean digits = isDigit(one) && isDigit(other);
            int order = digits && !inNumber ? digitsAt(a, i) - digitsAt(b, i) : 0;
            if (order == 0 && one != other) {
                order = Character.toLowerCase(one) - Character.toLowerCase(other);
            }
            if (order != 0) {
                return order;
            }
            inNumber = digits;
        }
        return a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
    }

    private static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return end - start;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
