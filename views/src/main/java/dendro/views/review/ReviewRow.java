package dendro.views.review;

import static java.util.Objects.requireNonNullElse;

import dendro.model.live.StageReview;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.views.task.NextStep;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A staged change in the list.
 *
 * @param obstacle the outcome that a push would have instead of writing it; null if it would write it
 * @param message why, with what to do about it; or else what to know about the write
 * @param duplicates whether it would give its save an item instance that another save has
 */
record ReviewRow(StageReview.Row change, @Nullable Outcome obstacle, String message, boolean held, boolean duplicates) {
    private static final String HELD =
            "The save is in play. Once the player has left and the game has stopped saving it, Dendro pushes this change onto the save as it is then";

    /** The filters of the list. A row is in exactly one besides the first. */
    enum Category {
        ALL("All"),
        READY("Ready"),
        CONFLICT("Conflicts"),
        REFUSED("Refused"),
        HELD("Held"),
        FAILED("Failed");

        private final String title;

        Category(String title) {
            this.title = title;
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** @param failure why the last push didn't write it, which the review itself can't know */
    static ReviewRow of(StageReview.Row change, boolean held, boolean duplicates, @Nullable String failure) {
        if (held) {
            return new ReviewRow(change, Outcome.HELD, HELD, true, duplicates);
        }
        if (change.outcome() != Outcome.PREVIEW) {
            return new ReviewRow(
                    change, change.outcome(), NextStep.after(change.message(), change.reason()), false, duplicates);
        }
        return new ReviewRow(
                change,
                failure == null ? null : Outcome.FAILED,
                requireNonNullElse(failure, change.message()),
                false,
                duplicates);
    }

    Key key() {
        return change.key();
    }

    /** One that failed can be tried again. */
    boolean canBePushed() {
        return !held && change.outcome() == Outcome.PREVIEW;
    }

    Category category() {
        if (obstacle == null) {
            return Category.READY;
        }
        return switch (obstacle) {
            case CONFLICT -> Category.CONFLICT;
            case REFUSED -> Category.REFUSED;
            case HELD -> Category.HELD;
            default -> Category.FAILED;
        };
    }

    /** @param words in lower case */
    boolean matches(Category wanted, List<String> words) {
        if (wanted != Category.ALL && wanted != category()) {
            return false;
        }
        return words.isEmpty()
                || words.stream()
                        .allMatch((key() + " " + change.name() + " " + change.summary() + " " + message)
                                .toLowerCase(Locale.ROOT)::contains);
    }
}
