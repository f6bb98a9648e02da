package dendro.model.store.sql;

import java.util.Set;

/**
 * What the login may do to a table, as the database said on connecting.
 *
 * @param updatable the members whose columns it may update
 */
record Rights(Set<String> updatable, boolean inserts, boolean deletes) {
    boolean allowsNothing() {
        return updatable.isEmpty() && !inserts && !deletes;
    }
}
