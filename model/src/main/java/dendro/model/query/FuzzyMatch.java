package dendro.model.query;

import dendro.model.Internal;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** How well a text answers what a user typed, forgiving a slip of the finger. */
@Internal
public final class FuzzyMatch {
    /** The rank of a text that doesn't answer it at all. */
    public static final int NONE = Integer.MAX_VALUE;

    private static final int LETTERS_PER_TYPO = 4;
    private static final int MOST_TYPOS = 2;

    private final String typed;
    private final List<String> numbers;
    private final int forgiven;

    public FuzzyMatch(String typed) {
        this.typed = plain(typed.strip());
        numbers = Pattern.compile("[^\\s]*\\d[^\\s]*")
                .matcher(this.typed)
                .results()
                .map(MatchResult::group)
                .toList();
        forgiven = Math.min(
                MOST_TYPOS, this.typed.replaceAll("\\S*\\d\\S*", "").strip().length() / LETTERS_PER_TYPO);
    }

    /** Lower is better: the same, its start, the start of a word, inside it, and then with typos. Accents don't count. */
    public int rank(String text) {
        String other = plain(text);
        int at = other.indexOf(typed);
        if (at >= 0) {
            return other.length() == typed.length()
                    ? 0
                    : at == 0 ? 1 : Character.isLetterOrDigit(other.charAt(at - 1)) ? 3 : 2;
        }
        // An id with another digit is another id.
        int allowed = numbers.stream().allMatch(other::contains) ? forgiven : 0;
        int typos = allowed == 0 ? NONE : typos(other);
        return typos <= allowed ? 3 + typos : NONE;
    }

    /** The fewest letters to add, drop, change or swap so that what was typed stands somewhere in a text. */
    private int typos(String text) {
        int[] earlier = new int[text.length() + 1];
        int[] last = new int[text.length() + 1];
        for (int i = 1; i <= typed.length(); i++) {
            int[] row = new int[text.length() + 1];
            row[0] = i;
            for (int j = 1; j <= text.length(); j++) {
                row[j] = Math.min(
                        Math.min(row[j - 1], last[j]) + 1,
                        last[j - 1] + (typed.charAt(i - 1) == text.charAt(j - 1) ? 0 : 1));
                if (i > 1
                        && j > 1
                        && typed.charAt(i - 1) == text.charAt(j - 2)
                        && typed.charAt(i - 2) == text.charAt(j - 1)) {
                    row[j] = Math.min(row[j], earlier[j - 2] + 1);
                }
            }
            earlier = last;
            last = row;
        }
        return Arrays.stream(last).min().orElseThrow();
    }

    private static String plain(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        return lower.chars().allMatch(c -> c < 0x80)
                ? lower
                : Normalizer.normalize(lower, Normalizer.Form.NFD)
                        .replaceAll("\\p{Mn}", "")
                        .replace('ø', 'o');
    }
}
