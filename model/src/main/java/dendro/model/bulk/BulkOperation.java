package dendro.model.bulk;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Operation;
import dendro.model.check.Checker;
import dendro.model.edit.Edited;
import dendro.model.game.Containers;
import dendro.model.json.ElementIds;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.query.Filter;
import dendro.model.query.QueriedSave;
import dendro.model.save.Save;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A bulk edit with the conditions under which it is done. It is what the journal and the stage keep.
 *
 * @param checksVersion false for an edit to one save, which works on the value as it is stored
 */
@Internal
public record BulkOperation(BulkEdit edit, Filter filter, boolean checksVersion, boolean forced) implements Operation {
    static BulkOperation onStoredValue(BulkEdit edit) {
        return new BulkOperation(edit, Filter.ALL, false, false);
    }

    /**
     * Does it to a save that the filter lets through, and leaves any other as it is.
     *
     * @throws Refused if the field's version rules it out
     * @throws DendroException if it can't be done to this save
     */
    public Edited applyTo(QueriedSave subject, Save save, Checker checker) {
        return filter.admits(subject) ? attachedTo(act(edit, save, checker)) : new Edited(Change.of(save), null, null);
    }

    @Override
    public Done replay(Save old, Save fresh, Checker checker) {
        // Some problems show only across saves, so a filter on problems keeps its first answer.
        if (!filter.looksAtProblems() && !filter.admits(new QueriedSave(fresh, checker, null))) {
            return new Done(fresh.document(), Set.of(), this);
        }
        JsonPath path = ElementIds.follow(
                edit.path(),
                old.value(JsonPath.ROOT),
                fresh.value(JsonPath.ROOT),
                new Containers(checker.project()).ids(),
                edit.verb() == BulkEdit.Verb.REMOVE);
        if (path == null) {
            throw new DendroException(
                    "The element at " + edit.path() + " is gone, or can't be distinguished from another element");
        }
        BulkEdit moved = edit.at(path);
        Change change = act(moved, fresh, checker).change();
        return new Done(
                requireNonNull(change.after()),
                change.intent().counted(),
                new BulkOperation(moved, filter, checksVersion, forced));
    }

    @Override
    public boolean migrates() {
        return edit.migrates();
    }

    @Override
    public String once() {
        return "";
    }

    @Override
    public boolean isRepeatable() {
        return edit.verb() == BulkEdit.Verb.SET;
    }

    @Override
    public JsonObject toJson() {
        return edit.toJson()
                .with("where", new JsonString(filter.toString()))
                .with("asStored", JsonBool.of(!checksVersion))
                .with("forced", JsonBool.of(forced));
    }

    /** @throws DendroException if it isn't what {@link #toJson} gives */
    public static BulkOperation read(JsonObject stored) {
        BulkEdit.Verb verb = Stream.of(BulkEdit.Verb.values())
                .filter(each -> each.name().equals(stored.string("verb")))
                .findFirst()
                .orElseThrow(() -> new DendroException("its operation has an unknown verb"));
        return new BulkOperation(
                BulkEdit.of(verb, JsonPath.parse(text(stored, "path")), text(stored, "argument"))
                        .withMigration(stored.get("migrates") == JsonBool.TRUE),
                Filter.parse(text(stored, "where")),
                stored.get("asStored") != JsonBool.TRUE,
                stored.get("forced") == JsonBool.TRUE);
    }

    Edited attachedTo(Edited edited) {
        Change change = edited.change();
        return new Edited(change.with(change.intent().withOperation(this, null)), edited.focus(), edited.notice());
    }

    Edited act(BulkEdit aimed, Save save, Checker checker) {
        if (!checksVersion) {
            return aimed.act(Change.of(save), checker);
        }
        Checker.Checked checked = checker.checked(save);
        aimed.requireVersion(checked.report(), forced);
        return aimed.actOnLatest(save, checked, checker);
    }

    /** A missing filter must not be taken for one that lets every save through. */
    static String text(JsonObject stored, String member) {
        String text = stored.string(member);
        if (text == null) {
            throw new DendroException("its operation has no " + member);
        }
        return text;
    }
}
