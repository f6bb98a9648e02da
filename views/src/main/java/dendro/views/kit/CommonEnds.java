package dendro.views.kit;

/** How many characters two texts share at their start, and after that at their end. */
record CommonEnds(int head, int tail) {
    static CommonEnds of(String a, String b) {
        int shorter = Math.min(a.length(), b.length());
        int head = 0;
        while (head < shorter && a.charAt(head) == b.charAt(head)) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && a.charAt(a.length() - 1 - tail) == b.charAt(b.length() - 1 - tail)) {
            tail++;
        }
        return new CommonEnds(head, tail);
    }
}
