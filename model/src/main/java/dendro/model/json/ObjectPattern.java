package dendro.model.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An object's text up to some point, without its values. Its successors are the ways that such a text has been seen to
 * go on: with another member, or with the closing brace.
 */
final class ObjectPattern {
    private static final int MOST_SUCCESSORS = 8;
    private static final int MOST_MEMBERS = 64;
    private static final int LONGEST_LEAD = 160;
    private static final ObjectPattern[] NONE = {};
    private static final byte[] NO_LEAD = {};

    /** The bytes between the previous value and this member's: comma, white space, key and colon. */
    private final byte[] lead;

    private final @Nullable ObjectPattern previous;
    private final String key;
    private final int size;
    private final boolean kept;

    /** Where the objects in this member's value start. */
    private final ObjectPattern inner;

    /** Set only after the closing brace: an object with these keys, to share them. */
    private final @Nullable JsonObject closed;

    private volatile ObjectPattern[] successors = NONE;

    /** How many members the first object that started here had. It is only a hint, so threads may race for it. */
    private int usualSize;

    /** The shape after an opening brace. */
    ObjectPattern() {
        lead = NO_LEAD;
        previous = null;
        key = "";
        size = 0;
        kept = true;
        inner = this;
        closed = null;
    }

    private ObjectPattern(ObjectPattern previous, byte[] lead, @Nullable String key, boolean kept) {
        this.lead = lead;
        this.previous = previous;
        // An interned key is found among a struct's members without comparing characters.
        this.key = key == null ? "" : kept ? key.intern() : key;
        this.size = previous.size + 1;
        this.kept = kept;
        // Keys too varied to keep are those of a map, whose values are alike.
        ObjectPattern[] siblings = previous.successors;
        inner = kept && key != null ? new ObjectPattern() : siblings.length > 0 ? siblings[0].inner : previous.inner;
        closed = key == null ? JsonObject.template(previous.keys(), kept) : null;
    }

    /** The successor whose text stands at a position, or null. */
    @Nullable
    ObjectPattern match(byte[] text, int at) {
        for (ObjectPattern next : successors) {
            if (ByteSearch.standsAt(next.lead, text, at)) {
                return next;
            }
        }
        return null;
    }

    /**
     * A new successor, which is kept for the next object if there is room. Of two threads that add one at once, one
     * may lose, and learns it again later.
     *
     * @param key null for the closing brace
     */
    ObjectPattern then(byte[] text, int start, int end, @Nullable String key, ObjectPatterns all) {
        ObjectPattern[] known = successors;
        if (!kept
                || known.length >= MOST_SUCCESSORS
                || size > MOST_MEMBERS
                || end - start > LONGEST_LEAD
                || !all.takeRoom()) {
            return new ObjectPattern(this, NO_LEAD, key, false);
        }
        ObjectPattern next = new ObjectPattern(this, Arrays.copyOfRange(text, start, end), key, true);
        ObjectPattern[] more = Arrays.copyOf(known, known.length + 1);
        more[known.length] = next;
        successors = more;
        return next;
    }

    int length() {
        return lead.length;
    }

    int usualSize() {
        return usualSize;
    }

    void noteSize(int members) {
        if (usualSize == 0 && members > 0) {
            usualSize = Math.min(members, MOST_MEMBERS);
        }
    }

    ObjectPattern inner() {
        return inner;
    }

    @Nullable
    JsonObject closed() {
        return closed;
    }

    private String[] keys() {
        String[] keys = new String[size];
        for (ObjectPattern member = this; member.previous != null; member = member.previous) {
            keys[member.size - 1] = member.key;
        }
        return keys;
    }
}
