package dendro.model.edit;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.TextDiff;
import dendro.model.save.Key;
import dendro.model.save.Save;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Follows characters through changes that move them between files. The id follows the file, so they are told apart by their content. */
final class SlotMoves {
    private static final Set<JsonPath> FOLLOW_THE_FILE = Set.of(JsonPath.of("id"), JsonPath.of("characterId"));

    /** For each file afterwards, the save that it was. */
    private final Map<Key, Save> origins = new HashMap<>();

    private final Map<Key, Key> destinations = new HashMap<>();

    private record Pair(Save before, Save after, int distance) {}

    SlotMoves(List<Change> group) {
        List<Save> before =
                group.stream().map(Change::before).filter(Objects::nonNull).toList();
        List<Save> after = group.stream()
                .filter(change -> !change.deletes())
                .map(Change::save)
                .toList();
        Map<Object, Deque<Save>> byContent = new HashMap<>();
        before.forEach(save -> byContent
                .computeIfAbsent(content(save), unused -> new ArrayDeque<>())
                .add(save));
        for (Save save : after) {
            Save same =
                    byContent.getOrDefault(content(save), new ArrayDeque<>()).poll();
            if (same != null) {
                join(same, save);
            }
        }
        // The rest were edited too, so each is the one that differs least.
        List<Pair> pairs = new ArrayList<>();
        for (Save old : before.stream()
                .filter(save -> !destinations.containsKey(save.key()))
                .toList()) {
            after.stream()
                    .filter(save -> !origins.containsKey(save.key()))
                    .forEach(now -> pairs.add(new Pair(
                            old, now, Difference.between(old.root(), now.root()).size())));
        }
        pairs.stream()
                .sorted(Comparator.comparingInt(Pair::distance))
                .forEachOrdered(pair -> join(pair.before, pair.after));
    }

    ChangeReport describe(Change change, Checker checker) {
        List<ChangeLine> lines = new ArrayList<>();
        Save left = change.before();
        Key destination = destinations.get(change.key());
        if (left != null && destination == null) {
            lines.add(new ChangeLine(ChangeLine.Sign.REMOVED, "", left.name() + " is deleted", null));
        } else if (left != null && destination != null && change.deletes()) {
            lines.add(move(left, left.key(), destination, ""));
        }
        Save origin = origins.get(change.key());
        if (origin == null) {
            if (!change.deletes()) {
                lines.add(new ChangeLine(
                        ChangeLine.Sign.ADDED,
                        "",
                        change.name() + (change.intent().reverts() == null ? " is created" : " is restored"),
                        null));
            }
            return new ChangeReport(lines, change::diff);
        }
        Save after = change.save();
        if (!origin.key().equals(change.key())) {
            lines.add(move(after, origin.key(), change.key(), left == null ? "" : ", in place of " + left.name()));
        }
        if (origin.root() != null && after.root() != null) {
            ChangeLines.between(withIdsOf(after, origin), after, checker)
                    .forEach(line -> lines.add(line.withoutUndo()));
        }
        return new ChangeReport(
                lines,
                () -> TextDiff.rows(origin.document().text(), after.document().text()));
    }

    private void join(Save before, Save after) {
        if (!destinations.containsKey(before.key()) && !origins.containsKey(after.key())) {
            destinations.put(before.key(), after.key());
            origins.put(after.key(), before);
        }
    }

    private static ChangeLine move(Save who, Key from, Key to, String more) {
        return new ChangeLine(
                ChangeLine.Sign.CHANGED,
                "",
                who.name() + " moves from file " + from.id() + " to " + to.id() + more,
                null);
    }

    private static Object content(Save save) {
        JsonObject root = save.root();
        if (root == null) {
            return save.document().hasText() ? save.document().text() : "";
        }
        return root.without("id").without("characterId");
    }

    private static Save withIdsOf(Save after, Save origin) {
        Json root = Objects.requireNonNull(origin.root());
        for (JsonPath id : FOLLOW_THE_FILE) {
            Json now = id.get(after.root());
            if (now != null) {
                root = id.replace(root, now);
            }
        }
        return new Save(after.key(), origin.document().withRoot(root), origin.origin());
    }
}
