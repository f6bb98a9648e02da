package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Refuses a change that would stop its save loading, or put a value out of range. */
@Internal
public final class LoadGuard {
    private final Checker checker;

    public LoadGuard(Checker checker) {
        this.checker = checker;
    }

    /** The receipt of a change that is made against its save as it is now: a preview, or a refusal. */
    public Receipt judge(Change change, boolean forced) {
        return judge(change, change.after() == null ? null : checker.check(change.save()), forced);
    }

    /** As {@link #judge}, for a change whose result this guard's checker is known to find no problem in. */
    public Receipt judgeFaultless(Change change) {
        return judge(change, null, false);
    }

    private Receipt judge(Change change, @Nullable Report after, boolean forced) {
        Receipt preview = new Receipt(
                change.key(), Outcome.PREVIEW, change.differences(), after == null ? List.of() : after.problems(), "");
        Save before = change.before();
        if (before != null
                && before.origin().ambiguous()
                && change.keyAfter().id().equals(change.key().id())) {
            return preview.with(
                    Outcome.REFUSED,
                    Reason.AMBIGUOUS_KEY,
                    "Several saves have the key " + change.key() + ". Give one of them another id first");
        }
        String swapped = forced
                        || after == null
                        || before == null
                        || change.intent().purpose() != Intent.Purpose.EDIT
                        || change.intent().migrates()
                ? null
                : otherContent(before, change.save());
        if (swapped != null) {
            return preview.with(Outcome.REFUSED, Reason.WONT_LOAD, swapped);
        }
        return forced || after == null || before == null ? preview : judge(preview, change, before, after);
    }

    private Receipt judge(Receipt preview, Change change, Save stored, Report after) {
        Intent.Purpose purpose = change.intent().purpose();
        if (purpose == Intent.Purpose.MOVE || (after.loads() && !after.has(ProblemKind.OUT_OF_RANGE))) {
            return preview;
        }
        Report before = checker.check(stored);
        boolean breaksText = after.fields().isEmpty() && !before.fields().isEmpty() && purpose == Intent.Purpose.EDIT;
        if (before.loads() && !after.loads() && after.loadsAfterMigration() && purpose.restores()) {
            return preview.with(
                    Outcome.REFUSED,
                    Reason.WONT_LOAD,
                    "The save would no longer load in this build: "
                            + after.problems().get(0).clause()
                            + ". If you are going back to an older build, restore that build's dendro.json first");
        }
        if ((before.loads() && !after.loads()) || breaksText) {
            return preview.with(
                    Outcome.REFUSED,
                    Reason.WONT_LOAD,
                    "The save would no longer load: " + after.problems().get(0).clause());
        }
        List<String> known = before.problems().stream()
                .filter(problem -> problem.kind() == ProblemKind.OUT_OF_RANGE)
                .map(Problem::cause)
                .collect(Collectors.toList());
        boolean migrates = change.intent().migrates()
                || !FieldVersions.raised(stored.document(), change.after(), stored.key())
                        .isEmpty();
        for (Problem problem : after.problems()) {
            // The stored save's report is of its migrated values too, so it has the same overflow.
            if (migrates
                    && problem.isOverflow()
                    && known.contains(problem.cause())
                    && !holdsNumberOf(problem, stored.value(JsonPath.ROOT))) {
                return preview.with(
                        Outcome.REFUSED,
                        Reason.OUT_OF_RANGE,
                        "The migration makes a number too large for its type: " + problem.clause());
            }
            // A save that didn't load had its other problems hidden, so they can't be told from new ones.
            if (problem.kind() == ProblemKind.OUT_OF_RANGE
                    && purpose == Intent.Purpose.EDIT
                    && !known.remove(problem.cause())
                    && !wasHidden(problem, stored, before)) {
                return preview.with(
                        Outcome.REFUSED, Reason.OUT_OF_RANGE, "The value is out of range: " + problem.clause());
            }
        }
        return preview;
    }

    /** Null unless a file is replaced by one of another format or class, which the game doesn't expect there. */
    private @Nullable String otherContent(Save before, Save after) {
        if (!before.key().kind().isBytes() || before.root() == null || after.root() == null) {
            return null;
        }
        Report was = checker.check(before);
        String now = checker.check(after).typeId();
        return !was.loads() || Objects.equals(was.typeId(), now)
                ? null
                : "The game probably can't load the new content: it is " + now + ", but " + before.key() + " is "
                        + was.typeId();
    }

    private static boolean holdsNumberOf(Problem problem, Json value) {
        if (value instanceof JsonObject object) {
            return object.toMap().values().stream().anyMatch(member -> holdsNumberOf(problem, member));
        } else if (value instanceof JsonArray array) {
            return array.elements().stream().anyMatch(element -> holdsNumberOf(problem, element));
        }
        return problem.cause().startsWith(value.brief() + " ");
    }

    private static boolean wasHidden(Problem problem, Save stored, Report before) {
        return problem.path().get(stored.root()) instanceof JsonNumber number
                ? problem.cause().startsWith(number.brief() + " ")
                : before.problems().stream()
                        .anyMatch(other -> other.kind() != ProblemKind.NEEDS_MIGRATION && other.isError());
    }
}
