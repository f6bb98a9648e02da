package dendro.model;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds what a mistyped name was meant to be. */
@Internal
public final class Spelling {
    private static final int MOST_LISTED = 24;

    private static final Pattern WORD = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{L}&&\\P{Lu}]+|\\p{N}+");

    private Spelling() {}

    /** "did you mean x?", or else the names to choose from. */
    public static String hint(String typed, Collection<String> known) {
        String lower = typed.toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance = name -> distance(lower, name.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(name -> distance.applyAsInt(name) <= Math.min(3, Math.max(1, typed.length() / 2 - 1) + 1))
                .min(Comparator.comparingInt(distance))
                .map(name -> "did you mean " + name + "?")
                .orElseGet(() -> known.isEmpty()
                        ? "there are none here"
                        : "use one of " + known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                                + (known.size() > MOST_LISTED ? ", ..." : ""));
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int swap = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(swap, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }

    /** The share of their words that two names have in common, from 0 to 1: {@code maxHealth} and {@code healthMax} have all. */
    public static double likeness(String one, String other) {
        List<String> ones = words(one);
        List<String> others = words(other);
        if (ones.equals(others) || String.join("", ones).equals(String.join("", others))) {
            return 1;
        }
        double shared = 0;
        for (String word : ones) {
            shared += others.contains(word) ? 1 : 0;
            shared += !others.contains(word)
                            && others.stream()
                                    .anyMatch(each -> Math.min(each.length(), word.length()) > 3
                                            && (each.startsWith(word) || word.startsWith(each)))
                    ? 0.8
                    : 0;
        }
        return shared / Math.max(ones.size(), others.size());
    }

    /** Unreal's b before a bool's name is no word. */
    private static List<String> words(String name) {
        return WORD.matcher(name.replaceFirst("^b(?=\\p{Lu})", ""))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
    }
}
