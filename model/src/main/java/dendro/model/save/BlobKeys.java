package dendro.model.save;

import dendro.model.Internal;
import dendro.model.json.JsonString;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Redwood's rule for a blob's key, and how a key names a character. */
@Internal
public final class BlobKeys {
    private static final Pattern VALID = Pattern.compile("[A-Za-z0-9_./-]{1,255}");
    private static final Pattern WORD = Pattern.compile("[^/._-]+");

    /** A UUID has five. */
    private static final int MOST_WORDS_IN_ID = 6;

    private BlobKeys() {}

    /** Why Redwood would refuse a key; null if it wouldn't. */
    public static @Nullable String objection(String key) {
        return VALID.matcher(key).matches()
                ? null
                : new JsonString(key).brief()
                        + " can't be a blob's key. Redwood allows up to 255 letters, digits and the signs _ - . /";
    }

    /** The parts of a key that may be a character's id: those between its ends and the signs {@code / . _ -}. */
    public static Set<String> possibleIds(String key) {
        Set<String> ids = new LinkedHashSet<>();
        for (String segment : key.split("/", -1)) {
            List<MatchResult> words = WORD.matcher(segment).results().toList();
            for (int first = 0; first < words.size(); first++) {
                for (int last = first; last < Math.min(words.size(), first + MOST_WORDS_IN_ID); last++) {
                    ids.add(segment.substring(
                            words.get(first).start(), words.get(last).end()));
                }
            }
        }
        return ids;
    }

    public static boolean belongsTo(Key blob, Key character) {
        return blob.kind() == Kind.BLOB
                && character.kind() == Kind.CHARACTER
                && blob.id().contains(character.id())
                && possibleIds(blob.id()).contains(character.id());
    }

    /** The key that a character's blob has once the character has another id. */
    public static String withId(String key, String id, String other) {
        return key.replaceAll("(?<![^/._-])" + Pattern.quote(id) + "(?![^/._-])", Matcher.quoteReplacement(other));
    }

    /** The key of a SaveGame or blob that a text stands for; null if it stands for neither. */
    public static @Nullable Key parse(String release, Kind kind, String text) {
        String start = new Key(release, kind, "", "", 0) + "/";
        return text.startsWith(start) && text.length() > start.length()
                ? new Key(release, kind, "", text.substring(start.length()), 0)
                : null;
    }
}
