package dendro.model.json;

import dendro.model.Internal;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The keys and white space of the objects that have been read. The saves of a game are written from the same structs,
 * so with one of these for a whole source, most of each text is compared instead of parsed, and objects share their
 * keys. It holds no values, has a bounded size, and is safe for several threads.
 */
@Internal
public final class ObjectPatterns {
    private static final int MOST = 20_000;

    private final ObjectPattern start = new ObjectPattern();
    private final AtomicInteger count;

    public ObjectPatterns() {
        this(new AtomicInteger());
    }

    private ObjectPatterns(AtomicInteger count) {
        this.count = count;
    }

    /** Patterns for texts that start differently. They share this one's room. */
    ObjectPatterns forOtherTexts() {
        return new ObjectPatterns(count);
    }

    ObjectPattern start() {
        return start;
    }

    boolean takeRoom() {
        return count.get() < MOST && count.incrementAndGet() <= MOST;
    }
}
