package dendro.model.push;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Sums up receipts, in the same words wherever a push is reported. It keeps one receipt for each reason. */
@Internal
public final class OutcomeCounts implements Consumer<Receipt> {
    private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
    private final Map<Reason, Receipt> examples = new LinkedHashMap<>();

    @Override
    public void accept(Receipt receipt) {
        counts.merge(receipt.outcome(), 1, Integer::sum);
        if (!receipt.message().isEmpty()) {
            examples.putIfAbsent(receipt.reason(), receipt);
        }
    }

    public int of(Outcome outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    public int total() {
        return counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    public boolean allSucceeded() {
        return counts.keySet().stream().allMatch(Outcome::succeeded);
    }

    /** Whether a save was neither written nor held, although its change is still wanted. */
    public boolean leftOut() {
        return total() > of(Outcome.WRITTEN) + of(Outcome.HELD) + of(Outcome.SKIPPED) + of(Outcome.KEPT);
    }

    /** The first receipt with a message for each reason, with those that didn't succeed first. */
    public List<Receipt> examples() {
        return examples.values().stream()
                .sorted(Comparator.comparing(receipt -> receipt.outcome().succeeded()))
                .toList();
    }

    /** As in "19,800 written, 200 in conflict"; empty if there was no receipt. */
    @Override
    public String toString() {
        return counts.entrySet().stream()
                .map(count -> Words.number(count.getValue()) + " " + words(count.getKey()))
                .collect(Collectors.joining(", "));
    }

    /** As {@link #toString}, for a place that doesn't show what is counted: "1 save written, 2 in conflict". */
    public String withNoun() {
        int first = counts.values().stream().findFirst().orElse(0);
        return toString().replaceFirst("^\\S+", Words.count(first, "save"));
    }

    private static String words(Outcome outcome) {
        return switch (outcome) {
            case PREVIEW -> "would be written";
            case CONFLICT -> "in conflict";
            case KEPT -> "kept as stored";
            default -> outcome.toString();
        };
    }
}
