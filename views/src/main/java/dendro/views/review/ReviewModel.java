package dendro.views.review;

import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.json.Clash;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.views.kit.Job;
import dendro.views.kit.Session;
import dendro.views.kit.Tasks;
import dendro.views.kit.Tone;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What a push would do with each dirty save, which of them the user wants in it, and how the last push went. */
final class ReviewModel {
    private final Session session;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyBooleanWrapper pushing = new ReadOnlyBooleanWrapper();
    private final StringProperty message = new SimpleStringProperty("");
    private final BooleanProperty forced = new SimpleBooleanProperty();
    private final Set<Key> leftOut = new HashSet<>();
    private final Map<Key, Receipt> failures = new HashMap<>();

    /** @param failure why the last push didn't write it, if the review itself can't know */
    record Row(
            Assessment assessment,
            String name,
            String summary,
            boolean writes,
            boolean included,
            boolean held,
            @Nullable Receipt failure) {
        Key key() {
            return assessment.change().key();
        }

        boolean goes() {
            return included && !held && assessment.isReady();
        }

        /** What stands between it and the source; null if nothing does. */
        @Nullable
        Receipt obstacle() {
            if (held) {
                return assessment
                        .receipt()
                        .with(
                                Outcome.HELD,
                                "The save is in play. This change is pushed by itself once the player has left and the game has stopped writing it, and merged with what the game saved");
            }
            return assessment.isReady() ? failure : assessment.receipt();
        }
    }

    ReviewModel(Session session) {
        this.session = session;
        lane = session.tasks().lane();
    }

    ReadOnlyObjectProperty<List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty pushing() {
        return pushing.getReadOnlyProperty();
    }

    StringProperty message() {
        return message;
    }

    BooleanProperty forced() {
        return forced;
    }

    List<Key> going() {
        return rows.get().stream().filter(Row::goes).map(Row::key).toList();
    }

    void reload() {
        boolean force = forced.get();
        Set<Key> out = Set.copyOf(leftOut);
        Map<Key, Receipt> failed = Map.copyOf(failures);
        lane.run(
                () -> {
                    Set<Key> held = session.workspace().staging().state().held().keySet();
                    return session.workspace().pushing().review(force).stream()
                            .map(each -> {
                                Change change = each.change();
                                String name = change.before() == null && change.after() == null
                                        ? change.key().id()
                                        : change.save().name();
                                return new Row(
                                        each,
                                        name,
                                        change.summary(),
                                        change.writes(),
                                        !out.contains(change.key()),
                                        held.contains(change.key()),
                                        failed.get(change.key()));
                            })
                            .toList();
                },
                found -> {
                    Set<Key> keys = found.stream().map(Row::key).collect(Collectors.toSet());
                    leftOut.retainAll(keys);
                    failures.keySet().retainAll(keys);
                    rows.set(found);
                });
    }

    /** Changes that belong together are in or out together. */
    void include(Row row, boolean included) {
        String group = row.assessment.change().intent().group();
        rows.get().stream()
                .filter(other -> other.key().equals(row.key())
                        || (group != null
                                && group.equals(
                                        other.assessment.change().intent().group())))
                .map(Row::key)
                .forEach(included ? leftOut::remove : leftOut::add);
        reload();
    }

    PushOptions options() {
        return PushOptions.APPLY.withMessage(message.get().strip()).withForce(forced.get());
    }

    void push(PushOptions options) {
        List<Key> keys = going();
        pushing.set(true);
        Job job = session.tasks()
                .job(
                        "Pushing " + Words.count(keys.size(), "save"),
                        true,
                        progress -> {
                            List<Receipt> receipts =
                                    session.workspace().pushing().pushStaged(keys, options, progress);
                            session.workspace().flushStage();
                            session.pushed(receipts);
                            return receipts;
                        },
                        this::pushed);
        job.running().addListener((unused, was, running) -> pushing.set(false));
    }

    void cancelHold(Row row) {
        session.change(
                workspace -> {
                    workspace.pushing().cancelHeld(List.of(row.key()));
                    return row;
                },
                unused -> {});
    }

    void settle(Assessment seen, Map<Integer, Clash.Side> choices) {
        session.change(
                workspace -> {
                    workspace.staging().settle(seen, choices);
                    return seen;
                },
                unused -> {});
    }

    private void pushed(List<Receipt> receipts) {
        failures.clear();
        receipts.stream()
                .filter(receipt -> receipt.outcome() == Outcome.FAILED)
                .forEach(receipt -> failures.put(receipt.key(), receipt));
        Map<Outcome, Long> counts =
                receipts.stream().collect(Collectors.groupingBy(Receipt::outcome, TreeMap::new, Collectors.counting()));
        boolean allWell = receipts.stream()
                .allMatch(receipt -> receipt.outcome() == Outcome.WRITTEN || receipt.outcome() == Outcome.HELD);
        String summary = counts.entrySet().stream()
                .map(count -> Words.count(count.getValue(), "save") + " "
                        + (count.getKey() == Outcome.CONFLICT ? "in conflict" : count.getKey()))
                .collect(Collectors.joining(", "));
        String why = receipts.stream()
                .filter(receipt -> !receipt.message().isEmpty())
                .sorted(Comparator.comparing(receipt -> receipt.outcome() == Outcome.WRITTEN))
                .limit(1)
                .map(receipt -> " " + receipt.key() + ": " + receipt.message() + ".")
                .collect(Collectors.joining());
        session.notices()
                .show(
                        !allWell ? Tone.DANGER : counts.containsKey(Outcome.HELD) ? Tone.WARNING : Tone.GOOD,
                        receipts.isEmpty() ? "There was nothing to write." : summary + "." + why);
        if (allWell) {
            message.set("");
            forced.set(false);
        }
        reload();
    }
}
