package dendro.model.query;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.SchemaVersion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One save under a query. It is migrated and checked only as far as the query looks. For one thread. */
@Internal
public final class QueriedSave {
    private final Save save;
    private final Checker checker;
    private Checker.@Nullable Checked checked;
    private @Nullable Report report;
    private @Nullable JsonObject withDefaults;

    /** @param report null unless it is known, as with the problems that lie between saves */
    public QueriedSave(Save save, Checker checker, @Nullable Report report) {
        this.save = save;
        this.checker = checker;
        this.report = report;
    }

    Save save() {
        return save;
    }

    Report report() {
        Report known = report != null ? report : checked().report();
        report = known;
        return known;
    }

    /** The tree in which to look a path up; null if the save is unreadable. */
    @Nullable
    Json rootFor(JsonPath path) {
        JsonObject root = save.root();
        if (SaveGame.of(save.document()) != null) {
            // Unreal leaves out what equals its default, and a filter on that value must still find the save.
            withDefaults = withDefaults != null ? withDefaults : checker.withDefaults(save, true);
            return withDefaults;
        }
        String member = path.isRoot() ? null : path.head(1).lastName();
        for (String field : root == null ? List.<String>of() : save.key().kind().fields()) {
            if (member == null || field.equalsIgnoreCase(member)) {
                Integer version = SchemaVersion.of(requireNonNull(root).loaded(field));
                if (version != null
                        && version < checker.project().spec(save, field).latestFor(version)) {
                    return checked().afterSteps();
                }
            }
        }
        return root;
    }

    private Checker.Checked checked() {
        Checker.Checked known = checked != null ? checked : checker.checked(save);
        checked = known;
        return known;
    }
}
