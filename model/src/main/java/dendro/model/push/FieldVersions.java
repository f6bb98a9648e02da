package dendro.model.push;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.json.Document;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.SchemaVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares the versions of a save's fields between two of its states. A field with no version counts as v0. */
@Internal
public final class FieldVersions {
    private FieldVersions() {}

    public static List<String> raised(Change change) {
        return raised(change.beforeDocument(), change.after(), change.key());
    }

    /** The fields whose version is higher in the second state of a save. */
    static List<String> raised(@Nullable Document first, @Nullable Document second, Key key) {
        if (key.kind() == Kind.GLOBAL) {
            return List.of();
        }
        return key.kind().fields().stream()
                .filter(field -> of(second, field) > of(first, field))
                .toList();
    }

    public static int of(@Nullable Document save, String field) {
        return Math.max(
                0, requireNonNullElse(SchemaVersion.of(RealmShape.root(save).loaded(field)), 0));
    }
}
