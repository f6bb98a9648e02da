package dendro.model.store.sql;

import dendro.model.json.JsonObject;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Write;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A write whose revision tells all that its statement needs, so that the row needn't be read first. */
record Update(RowWrite plan, Row row) {
    /** Null for a write that has no revision of this table, or that does more than replace some cells. */
    static @Nullable Update of(Database database, Table table, Write write) {
        Row row = RowRevision.expectedBy(write, table);
        if (row == null || write.content() == null || !(write.content().root() instanceof JsonObject)) {
            return null;
        }
        List<String> dirty = RealmShape.dirty(write);
        return dirty.isEmpty() || !Collections.disjoint(dirty, Table.keyMembers(table.kind()))
                ? null
                : new Update(new RowWrite(database, table, write), row);
    }

    Key key() {
        return row.key();
    }
}
