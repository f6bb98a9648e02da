/**
 * What a team shares, in the schema {@code dendro} of the realm's PostgreSQL database: the journal, proposals,
 * snapshots, settings and roles. {@code schema.sql} has the tables, and the functions that guard them.
 */
@Internal
@NullMarked
package dendro.model.team;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
