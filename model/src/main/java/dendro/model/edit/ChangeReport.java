package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.TextDiff;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change in the game's terms.
 *
 * @param text gives the two texts side by side; null if there are none to show
 */
@Internal
public record ChangeReport(List<ChangeLine> lines, @Nullable Supplier<List<TextDiff.Row>> text) {
    public static final ChangeReport NONE = new ChangeReport(List.of(), null);

    private static final Set<JsonPath> FOLLOW_THE_FILE = Set.of(JsonPath.of("id"), JsonPath.of("characterId"));

    /**
     * A character that moves to another file is compared with itself, and not with the one whose file it takes.
     *
     * @param group gives the changes that belong together with this one
     */
    public static ChangeReport of(Change change, Supplier<Stream<Change>> group, Checker checker) {
        Intent intent = change.intent();
        boolean movesIn = change.key().kind() == Kind.CHARACTER
                && intent.group() != null
                && !intent.note().isEmpty()
                && !change.deletes();
        Save origin = movesIn ? origin(change, group.get()) : null;
        if (origin == null) {
            return new ChangeReport(ChangeLines.of(change, checker), change::diff);
        }
        Save replaced = change.before();
        Save after = change.save();
        List<ChangeLine> lines = new ArrayList<>();
        lines.add(new ChangeLine(
                ChangeLine.Sign.CHANGED,
                "",
                after.name() + " moves from file " + origin.key().id() + " to "
                        + change.key().id() + (replaced == null ? "" : ", in place of " + replaced.name()),
                null));
        if (origin.root() != null && after.root() != null) {
            ChangeLines.between(withIdsOf(after, origin), after, checker)
                    .forEach(line -> lines.add(line.withoutUndo()));
        }
        return new ChangeReport(
                lines,
                () -> TextDiff.rows(origin.document().text(), after.document().text()));
    }

    public ChangeReport withoutUndo() {
        return new ChangeReport(lines.stream().map(ChangeLine::withoutUndo).toList(), text);
    }

    /** The id follows the file, and the name may have been edited, so it is the save that differs least. */
    private static @Nullable Save origin(Change change, Stream<Change> group) {
        Json after = change.save().document().root();
        return group.filter(other -> !other.key().equals(change.key()))
                .map(Change::before)
                .filter(Objects::nonNull)
                .map(save -> Map.entry(save, distance(save.document().root(), after)))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    private static int distance(@Nullable Json before, @Nullable Json after) {
        return (before == null) != (after == null)
                ? Integer.MAX_VALUE
                : Difference.between(before, after).size();
    }

    private static Save withIdsOf(Save after, Save origin) {
        Json root = requireNonNull(origin.root());
        for (JsonPath id : FOLLOW_THE_FILE) {
            Json now = id.get(after.root());
            if (now != null) {
                root = id.replace(root, now);
            }
        }
        return new Save(after.key(), origin.document().withRoot(root), origin.origin());
    }
}
