package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.json.TextDiff;
import dendro.model.save.Kind;
import java.util.List;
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

    /**
     * A character that moves to another file is compared with itself, and not with the one whose file it takes.
     *
     * @param group gives the changes that belong together with this one
     */
    public static ChangeReport of(Change change, Supplier<Stream<Change>> group, Checker checker) {
        if (change.key().kind() == Kind.CHARACTER && change.intent().group() != null) {
            List<Change> together = Stream.concat(
                            Stream.of(change),
                            group.get()
                                    .filter(other -> !other.key().equals(change.key())
                                            && other.key().kind() == Kind.CHARACTER))
                    .toList();
            // A character that is edited after its move keeps only the note of that move.
            if (together.stream()
                    .map(Change::intent)
                    .anyMatch(intent -> intent.purpose() == Intent.Purpose.MOVE
                            || intent.note().contains("moves in"))) {
                return new SlotMoves(together).describe(change, checker);
            }
        }
        return new ChangeReport(ChangeLines.of(change, checker), change::diff);
    }

    public ChangeReport withoutUndo() {
        return new ChangeReport(lines.stream().map(ChangeLine::withoutUndo).toList(), text);
    }
}
