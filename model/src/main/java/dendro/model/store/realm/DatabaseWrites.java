package dendro.model.store.realm;

import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Write;
import dendro.model.store.sql.RealmDatabase;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes that go straight to a database, past any running zone. */
record DatabaseWrites(RealmDatabase database, List<Sidecar> sidecars) implements WriteRoute {
    @Override
    public @Nullable String readOnly(Save save, @Nullable String member) {
        return member == null || RealmShape.owned(save.key().kind()).contains(member)
                ? null
                : member + " belongs to the backend or the studio, so Dendro doesn't change it";
    }

    @Override
    public @Nullable String objection(Write write) {
        return database.objection(write);
    }

    @Override
    public @Nullable String denial(Write write) {
        return database.denial(write);
    }

    @Override
    public String caution(Write write) {
        Key key = write.key();
        if (key.kind() == Kind.PLAYER) {
            return "A game server loads player data only when the player joins";
        }
        if (!ScanHint.MAPS.kinds().contains(key.kind())) {
            return "";
        }
        return "This change is written directly to the database. If "
                + (key.kind() == Kind.WORLD ? "a zone of " + key.proxy() : "zone " + key.zone())
                + " is running, its server won't see the change and may overwrite it";
    }

    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        return write(writes, false);
    }

    @Override
    public Map<Key, Write.Result> writeTogether(List<Write> writes) {
        return write(writes, true);
    }

    private Map<Key, Write.Result> write(List<Write> writes, boolean together) {
        // What was heard of these saves would hide what is stored, and the row would never be as a write expects it.
        sidecars.forEach(sidecar -> sidecar.forget(
                writes.stream().map(Write::key).filter(sidecar::serves).toList()));
        Map<Key, Write.Result> results = database.write(writes, together);
        sidecars.forEach(sidecar -> sidecar.forget(List.of()));
        return results;
    }
}
