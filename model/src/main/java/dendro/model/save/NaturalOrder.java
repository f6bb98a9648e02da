package dendro.model.save;

/** Orders names as people count: chest-2 before chest-10. */
final class NaturalOrder {
    private NaturalOrder() {}

    static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int order = digitsAt(a, i) > 0 && digitsAt(b, j) > 0 ? digitsAt(a, i) - digitsAt(b, j) : 0;
            if (order == 0) {
                order = Character.toLowerCase(a.charAt(i++)) - Character.toLowerCase(b.charAt(j++));
            }
            if (order != 0) {
                return order;
            }
        }
        return a.length() != b.length() ? a.length() - b.length() : a.compareTo(b);
    }

    private static int digitsAt(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end - start;
    }
}
