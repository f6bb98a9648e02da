package dendro.model.transfer;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.compare.Comparer;
import dendro.model.compare.Comparison;
import dendro.model.edit.ChangeReport;
import dendro.model.edit.DifferenceLines;
import dendro.model.json.Difference;
import dendro.model.json.JsonPatch;
import dendro.model.json.JsonPath;
import dendro.model.json.TextDiff;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compares this source, or a snapshot of it, with any other, and stages what differs. */
public final class SourceComparer {
    private final OpenSource source;
    private final SaveCopier copier;

    public SourceComparer(OpenSource source, SaveCopier copier) {
        this.copier = copier;
        this.source = source;
    }

    /** See {@code Comparing.compare}. */
    public int compare(
            ComparedSaves left, ComparedSaves right, boolean everything, Consumer<Comparison> sink, Progress progress) {
        Comparer comparer = new Comparer(source.rules().checker().project(), everything);
        Set<Key> paired = new HashSet<>();
        List<Key> onlyLeft = new ArrayList<>();
        List<Key> onlyRight = new ArrayList<>();
        left.scan(
                saves -> {
                    Map<Key, Save> others =
                            right.read(saves.stream().map(Save::key).toList());
                    paired.addAll(others.keySet());
                    for (Save save : saves) {
                        if (others.containsKey(save.key())) {
                            Comparison comparison = comparer.compare(save, others.get(save.key()));
                            if (comparison != null) {
                                sink.accept(comparison);
                            }
                        } else {
                            onlyLeft.add(save.key());
                        }
                    }
                },
                progress);
        right.scan(
                saves -> saves.stream()
                        .map(Save::key)
                        .filter(key -> !paired.contains(key))
                        .forEach(onlyRight::add),
                progress);
        Map<Key, Key> partners = paired.isEmpty()
                        && onlyLeft.size() == 1
                        && onlyRight.size() == 1
                        && (onlyLeft.get(0).kind() == onlyRight.get(0).kind()
                                || (onlyLeft.get(0).kind().isBytes()
                                        && onlyRight.get(0).kind().isBytes()))
                ? Map.of(onlyLeft.get(0), onlyRight.get(0))
                : left.holdsRows() != right.holdsRows() ? SavePairs.of(onlyLeft, onlyRight) : Map.of();
        onlyLeft.removeIf(key -> !partners.containsKey(key) && !right.accountsFor(key));
        Set<Key> taken = Set.copyOf(partners.values());
        onlyRight.removeIf(key -> taken.contains(key) || !left.accountsFor(key));
        SavePairs.inBatches(onlyLeft, progress, some -> {
            Map<Key, Save> others = right.read(some.stream()
                    .flatMap(key -> Stream.ofNullable(partners.get(key)))
                    .toList());
            new TreeMap<>(left.read(some)).forEach((key, save) -> {
                Comparison comparison =
                        comparer.compare(save, partners.containsKey(key) ? others.get(partners.get(key)) : null);
                if (comparison != null) {
                    sink.accept(comparison);
                }
            });
        });
        SavePairs.inBatches(
                onlyRight,
                progress,
                some -> new TreeMap<>(right.read(some)).values().forEach(save -> {
                    Comparison comparison = comparer.compare(null, save);
                    if (comparison != null) {
                        sink.accept(comparison);
                    }
                }));
        return paired.size() + partners.size();
    }

    public ChangeReport describe(Comparison comparison, ComparedSaves left, ComparedSaves right) {
        Save first = left.read(comparison.left());
        Save second = right.read(comparison.right());
        return new ChangeReport(
                new DifferenceLines(first, source.rules().checker()).ofComparison(comparison.differences()),
                () -> TextDiff.rows(
                        first == null ? "" : first.document().text(),
                        second == null ? "" : second.document().text()));
    }

    /** See {@code Comparing.stage}. */
    public void stage(Map<Comparison, List<Difference>> chosen, ComparedSaves right) {
        List<Change> changes = new ArrayList<>();
        chosen.forEach((comparison, differences) -> changes.add(change(comparison, differences, right)));
        source.stage().putOnClean("Take from the comparison", changes);
    }

    private Change change(Comparison comparison, List<Difference> chosen, ComparedSaves right) {
        Key key = comparison.key();
        Save own = comparison.left() == null ? null : source.read(key);
        Key otherKey = comparison.right();
        if (comparison.isWhole()) {
            Save other = right.read(otherKey);
            if (other == null && key.kind() == Kind.CHARACTER) {
                throw new DendroException(
                        "A comparison doesn't delete " + key + ". Delete or archive it from the Character menu");
            }
            return other == null
                    ? new Change(key, own, null, Intent.EDIT)
                    : copier.restoring(other, own == null ? null : key);
        }
        Save theirs = right.read(otherKey);
        Comparison now =
                own == null ? null : new Comparer(source.rules().checker().project(), true).compare(own, theirs);
        if (own == null || now == null || !Set.copyOf(now.differences()).containsAll(chosen)) {
            throw new DendroException(key + " has changed since it was compared. Compare again");
        }
        return Change.of(own)
                .withAfter(own.document()
                        .withRoot(
                                JsonPatch.of(comparison.patch(chosen)).apply(own.value(JsonPath.ROOT)),
                                null,
                                theirs == null ? null : theirs.document()));
    }
}
