/** A realm's tables in SQLite or PostgreSQL, found by looking at the database. */
@Internal
@NullMarked
package dendro.model.store.sql;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
