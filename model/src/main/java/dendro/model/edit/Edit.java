package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonPatch;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Something to do to one save. It works on the value as it is stored. */
public final class Edit {
    private final String label;
    private final boolean typing;
    private final Consumer<EditInProgress> action;

    private Edit(String label, boolean typing, Consumer<EditInProgress> action) {
        this.label = label;
        this.typing = typing;
        this.action = action;
    }

    private static Edit of(String label, Consumer<EditInProgress> action) {
        return new Edit(label, false, action);
    }

    /** Sets every value that a path matches. A missing member is added. */
    public static Edit set(JsonPath path, Json value) {
        return of("Set " + path, draft -> draft.update(path, (at, old) -> value));
    }

    /** Adds to a number. If the game changes the number before the push, the amount is added to its new value. */
    public static Edit add(JsonPath path, BigDecimal amount) {
        return of("Add to " + path, draft -> draft.add(path, amount));
    }

    /** Adds a member to an object, or with a null name an element to the end of an array. */
    public static Edit insert(JsonPath parent, @Nullable String name, Json value) {
        return of("Add " + (name == null ? "an element" : name), draft -> Members.insert(draft, parent, name, value));
    }

    public static Edit remove(JsonPath path) {
        return of("Remove " + path, draft -> Members.remove(draft, path));
    }

    public static Edit rename(JsonPath path, String name) {
        return of("Rename " + path, draft -> Members.rename(draft, path, name));
    }

    public static Edit duplicate(JsonPath path) {
        return of("Duplicate " + path, draft -> Members.duplicate(draft, path));
    }

    /** Moves a member or element among its siblings; a negative distance is up. */
    public static Edit move(JsonPath path, int distance) {
        return of("Move " + path, draft -> Members.move(draft, path, distance));
    }

    /** Pastes {@code "name": value} members into an object, or values onto the end of an array. */
    public static Edit pasteInto(JsonPath parent, String text) {
        return of("Paste", draft -> Members.paste(draft, parent, text));
    }

    public static Edit patch(JsonPatch patch) {
        return of("Patch", draft -> {
            patch.entered().forEach(member -> draft.prepare(JsonPath.of(member)));
            draft.setRoot(patch.apply(draft.root()));
        });
    }

    /** Replaces the whole text, which need not parse. Edits in quick succession make one undo step. */
    public static Edit text(Document document) {
        return new Edit("Typing", true, draft -> draft.setDocument(document));
    }

    /** Stores the file in the nearest encoding that the game reads correctly. */
    public static Edit convertEncoding() {
        return of(
                "Convert encoding",
                draft -> draft.setDocument(draft.document()
                        .withEncoding(draft.document().encoding().readableByUnreal())));
    }

    /** Marks a field dirty. One that hasn't been edited is staged as the game would save it. */
    public static Edit markDirty(String field) {
        return of("Mark " + field + " dirty", draft -> draft.mark(field));
    }

    /** Takes back what was done to one top-level member. */
    public static Edit discard(String member) {
        return of("Discard " + member, draft -> draft.discard(member));
    }

    /** This edit without a {@link Edited#focus}, for when the user may already have moved on to another value. */
    @Internal
    public Edit unfocused() {
        return new Edit(label, typing, action.andThen(draft -> draft.focus(null)));
    }

    /** This edit and then another, as one step under this one's label. */
    public Edit then(Edit next) {
        return new Edit(label, typing, action.andThen(next.action));
    }

    /** This edit under another {@link #label}. */
    public Edit named(String other) {
        return new Edit(other, typing, action);
    }

    /** What an Undo menu calls it. */
    public String label() {
        return label;
    }

    @Internal
    public boolean isTyping() {
        return typing;
    }

    /** @throws DendroException if it can't be done to this save */
    public Edited applyTo(Change change, Checker checker) {
        EditInProgress draft = new EditInProgress(change, checker);
        action.accept(draft);
        return draft.result();
    }
}
