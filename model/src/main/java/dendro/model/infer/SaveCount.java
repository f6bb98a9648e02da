package dendro.model.infer;

import dendro.model.Words;
import dendro.model.save.Key;
import org.jspecify.annotations.Nullable;

/** A count of saves, which remembers the first so that a note can point at it. */
final class SaveCount {
    private int count;
    private @Nullable Key first;
    private @Nullable Key last;

    /** A save counts once, however often it is added in a row. */
    void add(Key key) {
        if (!key.equals(last)) {
            count++;
            last = key;
            first = first == null ? key : first;
        }
    }

    void add(SaveCount others) {
        count += others.count;
        first = first == null ? others.first : first;
    }

    int count() {
        return count;
    }

    boolean any() {
        return count > 0;
    }

    /** Whether these are better explained as spoiled than as what the game writes. True if there are none. */
    boolean fewOf(long total) {
        return count * (count <= 2 ? 8L : 50L) <= total;
    }

    /** As in "character/004" and "character/004 and 2 more". */
    @Override
    public String toString() {
        return first + (count > 1 ? " and " + Words.number(count - 1) + " more" : "");
    }
}
