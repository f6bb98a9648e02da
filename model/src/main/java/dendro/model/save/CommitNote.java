package dendro.model.save;

import dendro.model.Internal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records writes in the journal within the transaction that makes them, so that both are stored or neither is. */
@Internal
public interface CommitNote {
    /** A query, with a value for each question mark. */
    record Statement(String text, List<Object> values) {}

    /** @param written the saves that the transaction writes, each with its new time in epoch milliseconds, or 0 */
    Statement recording(Map<Key, Long> written);

    /** Says that the transaction is known to be committed. */
    void confirm(Collection<Key> written);

    /**
     * Waits until any transaction that got no answer has ended, and gives the saves that are written.
     *
     * @throws Unreachable if the database stays out of reach
     */
    Set<Key> committed();
}
