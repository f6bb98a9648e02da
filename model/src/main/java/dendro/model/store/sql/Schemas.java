package dendro.model.store.sql;

import dendro.model.DendroException;
import dendro.model.realm.DatabaseAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the realm's and the Director's schema in a PostgreSQL database whose URL names none. */
final class Schemas {
    private static final String CHARACTERS = "PlayerCharacter";
    private static final String PLAYERS = "PlayerIdentity";

    private Schemas() {}

    /**
     * Points the database at the realm's schema, or at the Director's.
     *
     * @return the Director's schema, if the realm's was asked for and the Director has another; otherwise null
     * @throws DendroException if several could be meant
     */
    static DatabaseAddress.@Nullable Postgres choose(Postgres database, boolean ofDirector) {
        List<String> directors = database.schemasWith(PLAYERS);
        List<String> found = ofDirector ? directors : database.schemasWith(CHARACTERS);
        String own = best(found, ofDirector ? "director" : "realm");
        if (own == null && !found.isEmpty()) {
            throw new DendroException(database.name() + " has Redwood's tables in the schemas "
                    + String.join(", ", found) + ". Name one by ending the URL with ?schema=" + found.get(0));
        }
        database.useSchema(own == null ? "public" : own);
        String director = best(directors, "director");
        return ofDirector
                        || director == null
                        || director.equals(database.address().schema())
                ? null
                : database.address().inSchema(director);
    }

    /** A URL without a schema has always meant {@code public}, so that comes first. */
    private static @Nullable String best(List<String> schemas, String usual) {
        for (String preferred : List.of("public", usual)) {
            if (schemas.contains(preferred)) {
                return preferred;
            }
        }
        return schemas.size() == 1 ? schemas.get(0) : null;
    }
}
