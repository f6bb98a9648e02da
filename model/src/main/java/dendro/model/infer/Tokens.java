package dendro.model.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A stretch of C++. Reading past its end finds nothing, so broken text needs no checks of its own. */
record Tokens(List<Token> list) {
    static final Tokens NONE = new Tokens(List.of());

    private static final Token END = new Token(" ", 0);

    int size() {
        return list.size();
    }

    boolean isEmpty() {
        return list.isEmpty();
    }

    Token get(int index) {
        return index >= 0 && index < size() ? list.get(index) : END;
    }

    boolean is(int index, String text) {
        return get(index).is(text);
    }

    boolean has(String text) {
        return list.stream().anyMatch(token -> token.is(text));
    }

    Tokens part(int from, int to) {
        int end = Math.min(to, size());
        return from >= end ? NONE : new Tokens(list.subList(from, end));
    }

    Tokens from(int index) {
        return part(index, size());
    }

    Tokens without(Set<String> words) {
        return new Tokens(
                list.stream().filter(token -> !words.contains(token.text())).toList());
    }

    boolean opens(int index) {
        return is(index, "(") || is(index, "{") || is(index, "[");
    }

    /** Where the bracket at an index closes; {@link #size} if it never does. */
    int closing(int open) {
        String opener = get(open).text();
        String closer = opener.equals("(") ? ")" : opener.equals("{") ? "}" : "]";
        int depth = 0;
        for (int i = open; i < size(); i++) {
            depth += is(i, opener) ? 1 : is(i, closer) ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return size();
    }

    /** What the bracket at an index holds. */
    Tokens inside(int open) {
        return part(open + 1, closing(open));
    }

    /** The index after a token, or after the whole bracket that it opens. */
    int next(int index) {
        return (opens(index) ? closing(index) : index) + 1;
    }

    /** The first of these outside all brackets; {@link #size} if there is none. */
    int find(int from, String... texts) {
        List<String> sought = List.of(texts);
        int at = from;
        while (at < size() && !sought.contains(get(at).text())) {
            at = next(at);
        }
        return Math.min(at, size());
    }

    /** The parts between commas, other than those in brackets or in a template's arguments. */
    List<Tokens> split() {
        List<Tokens> parts = new ArrayList<>();
        int start = 0;
        int angles = 0;
        for (int i = 0; i < size(); i = next(i)) {
            angles = Math.max(0, angles + (is(i, "<") ? 1 : is(i, ">") ? -1 : 0));
            if (is(i, ",") && angles == 0) {
                parts.add(part(start, i));
                start = i + 1;
            }
        }
        if (start < size()) {
            parts.add(from(start));
        }
        return parts;
    }

    /** About as it was written. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < size(); i++) {
            boolean gap = is(i - 1, ",") || (get(i - 1).isWord() && get(i).isWord());
            out.append(gap ? " " : "").append(get(i).text()).append(get(i).isString() ? "\"" : "");
        }
        return out.toString();
    }
}
