package dendro.model.store.realm;

import dendro.model.DendroException;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One way to write saves to a realm: a sidecar, a database, or the API of the Director and the Realm. */
interface WriteRoute {
    /** Why it can't write a top-level member of a save, whatever the value, or with null any member; null if it can. */
    @Nullable
    String readOnly(Save save, @Nullable String member);

    /** Why it can't make a write, and what to add to the connection so that it can be made; null if it can. */
    @Nullable
    String objection(Write write);

    /** Why the login has no right to make a write; null if it has. */
    default @Nullable String denial(Write write) {
        return null;
    }

    /** What to know before a write that it can make; empty if nothing. */
    default String caution(Write write) {
        return "";
    }

    /** @throws DendroException only if none of them was written */
    Map<Key, Write.Result> write(List<Write> writes);

    /** Makes all the writes or none. Null, with nothing done, if it has no transactions. */
    default @Nullable Map<Key, Write.Result> writeTogether(List<Write> writes) {
        return null;
    }
}
