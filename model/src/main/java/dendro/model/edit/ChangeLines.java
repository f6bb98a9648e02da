package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.compare.SaveShapes;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lists what differs between two states of a save: values by their paths, and inventory items by their names. */
@Internal
public final class ChangeLines {
    private ChangeLines() {}

    /** Only the lines of plain edits can be undone one by one: the others would be replayed, or belong together. */
    public static List<ChangeLine> of(Change change, Checker checker) {
        Intent intent = change.intent();
        if (changesShape(change) && IgnoredEdit.isUnloadedItem(requireNonNull(change.before()))) {
            return ofItemMadeLoadable(requireNonNull(change.before()), change.save(), checker);
        }
        List<ChangeLine> lines = between(change.before(), change.deletes() ? null : change.save(), checker);
        boolean plain = intent.purpose() == Intent.Purpose.EDIT
                && intent.group() == null
                && intent.operation() == null
                && !changesShape(change)
                && intent.reverts() == null
                && !intent.migrates()
                && intent.marked().isEmpty();
        return plain ? lines : lines.stream().map(ChangeLine::withoutUndo).toList();
    }

    /** One line for the new form, so that an edit or a move of the item isn't lost among the members that change places. */
    private static List<ChangeLine> ofItemMadeLoadable(Save before, Save after, Checker checker) {
        List<ChangeLine> lines = new ArrayList<>();
        lines.add(new ChangeLine(
                ChangeLine.Sign.CHANGED, "", "The item is stored in the form that the game loads", null));
        between(before.with(Document.of(SaveShapes.loadableItem(before))), after, checker)
                .forEach(line -> lines.add(line.withoutUndo()));
        return lines;
    }

    /** An item that is made loadable has its id and its place under other members, which must move together. */
    private static boolean changesShape(Change change) {
        Save before = change.before();
        return before != null
                && !change.deletes()
                && change.key().kind() == Kind.ITEM
                && !before.identityPath("id").equals(change.save().identityPath("id"));
    }

    public static List<ChangeLine> between(@Nullable Save before, @Nullable Save after, Checker checker) {
        if (before == null || after == null) {
            Save only = before != null ? before : after;
            return only == null
                    ? List.of()
                    : List.of(new ChangeLine(
                            before == null ? ChangeLine.Sign.ADDED : ChangeLine.Sign.REMOVED,
                            "",
                            only.name() + (before == null ? " is created" : " is deleted"),
                            null));
        }
        if (before.root() == null
                || after.root() == null
                || ((BlobContent.isWhole(before.document()) || BlobContent.isWhole(after.document()))
                        && !before.document().sameAs(after.document()))) {
            return List.of(new ChangeLine(
                    ChangeLine.Sign.CHANGED,
                    "",
                    before.key().kind().isBytes()
                            ? "The whole file is replaced"
                            : "One side isn't valid JSON, so only the text can be compared",
                    null));
        }
        ItemChanges items = new ItemChanges(before, after, checker);
        List<ChangeLine> lines = new ArrayList<>();
        List<Difference> differences = Difference.between(items.restBefore(), items.restAfter());
        Map<Difference, Difference> renames = renames(differences);
        Set<Difference> newNames = Set.copyOf(renames.values());
        for (Difference difference : differences) {
            Difference renamed = renames.get(difference);
            if (renamed != null) {
                lines.add(renaming(difference, renamed, requireNonNull(after.root())));
            }
            if (renamed != null || newNames.contains(difference)) {
                continue;
            }
            ChangeLine line = line(difference, requireNonNull(after.root()));
            // Such a value may hold a container, whose entries were taken out of it.
            boolean partial = items.found()
                    && difference.before() != null
                    && difference.before().isContainer();
            lines.add(partial ? line.withoutUndo() : line.of(difference));
        }
        for (Difference type : SaveGame.retyped(before.document(), after.document())) {
            lines.add(new ChangeLine(
                    ChangeLine.Sign.CHANGED,
                    "",
                    type.path().parent() + " changes its type from " + type.before() + " to " + type.after(),
                    null));
        }
        lines.addAll(items.lines());
        return lines;
    }

    /** Each member that went, with the one that came in the same object with the same value, where only one did. */
    private static Map<Difference, Difference> renames(List<Difference> differences) {
        Map<List<Object>, List<Difference>> alike = new HashMap<>();
        for (Difference difference : differences) {
            Json only = difference.before() == null ? difference.after() : difference.before();
            if ((difference.before() == null || difference.after() == null)
                    && difference.path().segments().get(difference.path().size() - 1) instanceof JsonPath.Name) {
                alike.computeIfAbsent(
                                List.of(difference.path().parent(), requireNonNull(only)), unused -> new ArrayList<>())
                        .add(difference);
            }
        }
        Map<Difference, Difference> renames = new HashMap<>();
        for (List<Difference> pair : alike.values()) {
            if (pair.size() == 2 && pair.get(0).after() == null && pair.get(1).before() == null) {
                renames.put(pair.get(0), pair.get(1));
            }
        }
        return renames;
    }

    private static ChangeLine renaming(Difference went, Difference came, JsonObject after) {
        String old = String.valueOf(went.path().lastName());
        return new ChangeLine(
                ChangeLine.Sign.CHANGED,
                ValueWords.path(came.path().parent(), after),
                old + " is renamed to " + came.path().lastName() + " (" + ValueWords.of(requireNonNull(came.after()))
                        + ")",
                Edit.rename(came.path(), old));
    }

    static ChangeLine line(Difference difference, JsonObject after) {
        JsonPath path = difference.path();
        Json was = difference.before();
        Json is = difference.after();
        boolean element = path.segments().get(path.size() - 1) instanceof JsonPath.Index;
        String place = ValueWords.path(path.parent(), after);
        String name = JsonPath.ROOT.then(path.segments().get(path.size() - 1)).toString();
        if (was != null && is != null) {
            return new ChangeLine(
                    ChangeLine.Sign.CHANGED, place, name + " " + ValueWords.change(was, is), Edit.set(path, was));
        }
        if (is != null) {
            return new ChangeLine(
                    ChangeLine.Sign.ADDED,
                    place,
                    element ? ValueWords.element(is) + " is added" : name + " is added: " + ValueWords.of(is),
                    Edit.remove(path));
        }
        String old = ValueWords.of(requireNonNull(was));
        return new ChangeLine(
                ChangeLine.Sign.REMOVED,
                place,
                element ? ValueWords.element(requireNonNull(was)) + " is removed" : name + " is removed; it was " + old,
                puttingBack(path, was, after));
    }

    private static Edit puttingBack(JsonPath path, Json value, JsonObject after) {
        if (path.segments().get(path.size() - 1) instanceof JsonPath.Index place
                && path.parent().get(after) instanceof JsonArray array) {
            return Edit.set(path.parent(), array.inserting(Math.min(place.index(), array.size()), value));
        }
        return Edit.set(path, value);
    }
}
