package dendro.model.store.realm;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What survives the trip through a backend that is written in JavaScript. */
final class WireValues {
    private static final double FIRST_INEXACT = 0x1p53;

    private WireValues() {}

    /** Why a member can't go by the wire, as a sentence; null if it can. */
    static @Nullable String objection(String member, Json value) {
        if (!(value instanceof JsonObject)) {
            return member + " must be an object";
        }
        JsonNumber large = inexact(value);
        return large == null
                ? null
                : member + " holds " + large.brief()
                        + ", which the backend would round. Only the database can store it exactly";
    }

    /** An integer that a double may not hold, or null. */
    static @Nullable JsonNumber inexact(Json value) {
        if (value instanceof JsonNumber number) {
            return number.isPlainInteger() && Math.abs(number.doubleValue()) >= FIRST_INEXACT ? number : null;
        }
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            JsonNumber found = inexact(JsonPath.child(value, i));
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Whether the members that a write changes are still as it expects them. */
    static boolean fits(Write write, @Nullable Save now) {
        if (now == null || write.expected() == null) {
            return now == null && write.expected() == null;
        }
        JsonObject expected = RealmShape.root(write.expected());
        JsonObject stored = RealmShape.root(now.document());
        return write.content() == null
                || RealmShape.dirty(write).stream()
                        .allMatch(member ->
                                Merge.alike(RealmShape.value(expected, member), RealmShape.value(stored, member)));
    }

    static Save save(Key key, JsonObject root, String location, @Nullable Instant modified) {
        return new Save(key, Document.of(root), new Origin(location, modified, -1, false, null, true));
    }
}
