package dendro.model.change;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a change means, beyond its before and after. It decides how the change lands on a save that has moved on.
 *
 * @param migrates whether it includes the save's migration, which then runs again on the fresh save
 * @param steps the digest of the migration steps that a staged change ran; otherwise empty
 * @param marked the fields that were marked dirty by hand
 * @param counted the numbers that were added to, and the arrays that were appended to or removed from. There the
 *     difference counts, and not the result, so an equal change by someone else doesn't make this one done
 * @param group changes that share one are written, held and reverted together, and never merge
 * @param position where a new item goes in its map; -1 for the end
 * @param newPlace the name that the save's map has afterwards
 * @param layout the whole map's text, to be restored byte for byte if possible
 * @param reverts the {@link #reference} to what this takes back
 * @param revertsAll whether the user asked to revert that whole push, and so also what it still holds
 * @param insisted the values whose clash was resolved for mine, so that they win over any later value too
 * @param note what it does, where its diff would mislead; otherwise empty
 * @param operation what was done first, which is done again on the fresh save
 * @param operated the save right after the operation, if more was done to it since
 */
@Internal
public record Intent(
        Purpose purpose,
        boolean migrates,
        String steps,
        Set<String> marked,
        Set<JsonPath> counted,
        @Nullable String group,
        int position,
        @Nullable String newPlace,
        @Nullable Document layout,
        @Nullable String reverts,
        boolean revertsAll,
        Set<JsonPath> insisted,
        String note,
        @Nullable Operation operation,
        @Nullable Document operated) {

    public static final Intent EDIT = new Intent(
            Purpose.EDIT, false, "", Set.of(), Set.of(), null, -1, null, null, null, false, Set.of(), "", null, null);

    /** Decides which safety rules apply. */
    public enum Purpose {
        /** New values: they must load, and be in range. */
        EDIT,
        /** Old values: they must load. */
        RESTORE,
        /** A snapshot's values. As {@link #RESTORE}, but never merged, which would give a state that never existed. */
        RESET,
        /** A character goes to another file as it is. */
        MOVE;

        public boolean restores() {
            return this == RESTORE || this == RESET;
        }
    }

    public Intent withPurpose(Purpose other) {
        return changed(copy -> copy.purpose = other);
    }

    public Intent withMigration(boolean other) {
        return changed(copy -> copy.migrates = other);
    }

    /** A migration on top of another keeps the first one's digest, since it contains that one's results. */
    public Intent withSteps(String digest) {
        return steps.isEmpty() ? changed(copy -> copy.steps = digest) : this;
    }

    public Intent withMarked(Set<String> other) {
        return changed(copy -> copy.marked = Set.copyOf(other));
    }

    public Intent withCounted(Set<JsonPath> other) {
        return changed(copy -> copy.counted = Set.copyOf(other));
    }

    public Intent withInsisted(Set<JsonPath> other) {
        return changed(copy -> copy.insisted = Set.copyOf(other));
    }

    public Intent withOperation(@Nullable Operation other, @Nullable Document result) {
        return changed(copy -> {
            copy.operation = other;
            copy.operated = result;
        });
    }

    /** Whether writing the change twice is the same as writing it once. */
    public boolean isRepeatable() {
        return counted.isEmpty() && (operation == null || operation.isRepeatable());
    }

    /** Whether the project's migration steps decide what it writes. */
    public boolean runsSteps() {
        return migrates || !marked.isEmpty() || (operation != null && operation.migrates());
    }

    /** The label that a save gets only once; empty if there is none. */
    public String once() {
        return operation == null ? "" : operation.once();
    }

    /** Whether it adds to the same values as another change does, by the same operation if they have one. */
    public boolean repeats(Intent other) {
        if (operation == null || other.operation == null) {
            return !counted.isEmpty() && counted.equals(other.counted);
        }
        return effect(operation).sameValue(effect(other.operation));
    }

    /** An operation without the conditions under which it is done. */
    private static JsonObject effect(Operation operation) {
        return operation
                .toJson()
                .without("where")
                .without("asStored")
                .without("once")
                .without("forced")
                .without("migrates");
    }

    public Intent withNote(String other) {
        return changed(copy -> copy.note = other);
    }

    public Intent inGroup(@Nullable String other) {
        return changed(copy -> copy.group = other);
    }

    public Intent withNewPlace(@Nullable String other) {
        return changed(copy -> copy.newPlace = other);
    }

    public Intent withLayout(int index, @Nullable Document other) {
        return changed(copy -> {
            copy.position = index;
            copy.layout = other;
        });
    }

    public Intent withReverts(@Nullable String reference) {
        return changed(copy -> copy.reverts = reference);
    }

    public Intent withRevertsAll(boolean other) {
        return changed(copy -> copy.revertsAll = other);
    }

    /** Names one save of one push. */
    public static String reference(String pushId, Key key) {
        return pushId + " " + key;
    }

    /** The key in a {@link #reference}, as text. */
    public static String keyOf(String reference) {
        return reference.substring(reference.indexOf(' ') + 1);
    }

    /** The push that a {@link #reference} names. */
    public static String pushOf(String reference) {
        return reference.split(" ", 2)[0];
    }

    private Intent changed(Consumer<Copy> change) {
        Copy copy = new Copy();
        change.accept(copy);
        return copy.done();
    }

    private final class Copy {
        Purpose purpose = purpose();
        boolean migrates = migrates();
        String steps = steps();
        Set<String> marked = marked();
        Set<JsonPath> counted = counted();

        @Nullable
        String group = group();

        int position = position();

        @Nullable
        String newPlace = newPlace();

        @Nullable
        Document layout = layout();

        @Nullable
        String reverts = reverts();

        boolean revertsAll = revertsAll();
        Set<JsonPath> insisted = insisted();
        String note = note();

        @Nullable
        Operation operation = operation();

        @Nullable
        Document operated = operated();

        /** The digest goes with the last part of the change that could have run steps. */
        Intent done() {
            return new Intent(
                    purpose,
                    migrates,
                    migrates || !marked.isEmpty() || operation != null ? steps : "",
                    marked,
                    counted,
                    group,
                    position,
                    newPlace,
                    layout,
                    reverts,
                    revertsAll,
                    insisted,
                    note,
                    operation,
                    operated);
        }
    }
}
