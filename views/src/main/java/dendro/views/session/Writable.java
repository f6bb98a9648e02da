package dendro.views.session;

import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import org.jspecify.annotations.Nullable;

/** Whether the source would take an edit, asked before the user has made one. */
public final class Writable {
    private Writable() {}

    /** Why a value can't be edited, or with the root any value of the save; null if it can. */
    public static @Nullable String obstacle(Session session, Inspection seen, JsonPath path) {
        return session.readOnly(seen, path.isRoot() ? null : path.head(1).lastName());
    }
}
