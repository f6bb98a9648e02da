package dendro.model.workspace;

import dendro.model.push.Role;
import dendro.model.realm.Connection;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.team.TeamSchema;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps up with whether an open source has a team, since one can be created while a window is open. */
final class TeamLink implements AutoCloseable {
    private final @Nullable TeamDatabase database;
    private final Path home;
    private final Consumer<String> warnings;
    private volatile @Nullable TeamSchema schema;

    /** @param database null for a source that can't have a team */
    TeamLink(@Nullable TeamDatabase database, Path home, Consumer<String> warnings) {
        this.database = database;
        this.home = home;
        this.warnings = warnings;
        schema = database == null ? null : TeamSchema.find(database, home, warnings);
    }

    /** Null if there was no team when this last looked. */
    @Nullable
    TeamSchema schema() {
        return schema;
    }

    synchronized void refresh() {
        TeamSchema known = schema;
        if (known != null) {
            known.refresh();
        } else if (database != null) {
            try {
                schema = TeamSchema.find(database, home, warnings);
            } catch (Unreachable reportedByTheNextRequest) {
                // The realm had no team when it was opened, and its other routes may still work.
            }
        }
    }

    Connection applyTo(Connection connection) {
        TeamSchema known = schema;
        return known == null ? connection : known.applyTo(connection);
    }

    boolean onlyProposes() {
        TeamSchema known = schema;
        return known != null && known.state().role() == Role.PROPOSER;
    }

    @Override
    public void close() {
        TeamSchema known = schema;
        if (known != null) {
            known.close();
        }
    }
}
