package dendro.model.plan;

import dendro.model.Words;
import dendro.model.bulk.BulkEdit;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Reason;
import dendro.model.schema.SchemaVersion;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The receipts of a bulk edit, grouped by what happens, so that thousands can be judged at a glance. For one thread. */
public final class ReceiptGroups {
    private static final int MOST_GROUPS = 200;
    private static final int MOST_EXAMPLES = 2_000;
    private static final int MOST_PARTS = 4;

    private final BulkEdit.Verb verb;
    private int warned;
    private int added;
    private int repeats;
    private final OutcomeCounts counts = new OutcomeCounts();
    private final Map<List<Object>, Group> groups = new LinkedHashMap<>();

    /** @param examples the first of its receipts */
    public record Group(Outcome outcome, Reason reason, String title, List<Key> keys, List<Receipt> examples) {}

    /** For an action, whose amounts may differ from save to save, as those of a script do. */
    public ReceiptGroups() {
        this(BulkEdit.Verb.SCRIPT);
    }

    public ReceiptGroups(BulkEdit.Verb verb) {
        this.verb = verb;
    }

    public OutcomeCounts counts() {
        return counts;
    }

    /** What to check, a sentence each. */
    public List<String> warnings(boolean pushed) {
        List<String> warnings = new ArrayList<>();
        if (repeats > 0) {
            warnings.add(
                    "The same change was already pushed to " + Words.number(repeats)
                            + " of these saves. Unless a reset has undone that, pushing it again adds it a second time. See History.");
        }
        // As when a path is misspelt.
        if (added > 0 && added == counts.total() && !pushed) {
            warnings.add(
                    "None of these saves has this value now, so it would be added. Check the spelling of the path.");
        }
        if (warned > 0) {
            warnings.add("The edited value " + (pushed ? "has" : "would have") + " a problem in "
                    + Words.count(warned, "save") + ". The list below names it.");
        }
        return warnings;
    }

    public void add(Receipt receipt) {
        counts.accept(receipt);
        repeats += receipt.reason() == Reason.REPEATED ? 1 : 0;
        if (receipt.outcome().succeeded() && !caused(receipt).isEmpty()) {
            warned++;
        }
        if (verb == BulkEdit.Verb.SET
                && !receipt.changes().isEmpty()
                && receipt.changes().stream().allMatch(change -> change.before() == null)) {
            added++;
        }
        String title = title(receipt);
        String known =
                groups.size() < MOST_GROUPS || groups.containsKey(List.of(receipt.outcome(), title)) ? title : "Others";
        Group group = groups.computeIfAbsent(
                List.of(receipt.outcome(), known),
                unused -> new Group(receipt.outcome(), receipt.reason(), known, new ArrayList<>(), new ArrayList<>()));
        group.keys.add(receipt.key());
        if (group.examples.size() < MOST_EXAMPLES) {
            group.examples.add(receipt);
        }
    }

    /** What succeeds first, and then the largest. */
    public List<Group> groups() {
        return groups.values().stream()
                .sorted(Comparator.comparing(Group::outcome).thenComparing(group -> -group.keys.size()))
                .toList();
    }

    public List<Key> keys(Outcome outcome) {
        return groups.values().stream()
                .filter(group -> group.outcome == outcome)
                .flatMap(group -> group.keys.stream())
                .sorted()
                .toList();
    }

    private String title(Receipt receipt) {
        if (!receipt.outcome().succeeded() || receipt.outcome() == Outcome.SKIPPED) {
            return receipt.message()
                    .replace(receipt.key().toString(), "the save")
                    .replaceAll("(?<![\\w.])-?\\d[\\d.]*(?= is | doesn)", "the number");
        }
        List<String> migrated = receipt.changes().stream()
                .filter(change -> change.path().size() == 2
                        && SchemaVersion.KEY.equalsIgnoreCase(change.path().lastName())
                        && change.before() != null)
                .map(change -> change.path().head(1) + " is migrated from v" + change.before() + ", and edited")
                .toList();
        List<String> parts = !migrated.isEmpty() ? migrated : parts(receipt);
        return String.join("; ", parts.subList(0, Math.min(MOST_PARTS, parts.size())))
                + (parts.size() > MOST_PARTS ? "; and more" : "")
                + caused(receipt).stream()
                        .map(problem -> problem.kind().title())
                        .distinct()
                        .map(kind -> " · " + kind)
                        .collect(Collectors.joining());
    }

    private static List<Problem> caused(Receipt receipt) {
        return receipt.problems().stream()
                .filter(problem -> !problem.path().isRoot()
                        && receipt.changes().stream()
                                .anyMatch(change -> change.path().startsWith(problem.path())
                                        || problem.path().startsWith(change.path())))
                .toList();
    }

    /** Emptying a bank must not read like removing one item. */
    private List<String> parts(Receipt receipt) {
        Map<String, Integer> parts = new LinkedHashMap<>();
        receipt.changes().forEach(change -> parts.merge(part(change), 1, Integer::sum));
        return parts.entrySet().stream()
                .map(part ->
                        part.getKey() + (part.getValue() == 1 ? "" : " (" + Words.number(part.getValue()) + " times)"))
                .toList();
    }

    private String part(Difference change) {
        JsonPath path = change.path().generalised();
        Json after = change.after();
        if (verb == BulkEdit.Verb.ADD && change.before() instanceof JsonNumber was && after instanceof JsonNumber now) {
            BigDecimal amount = now.decimal()
                    .subtract(was.decimal())
                    .round(MathContext.DECIMAL32)
                    .stripTrailingZeros();
            return path + (amount.signum() < 0 ? " " : " +") + amount.toPlainString();
        }
        return path
                + (after == null
                        ? " is removed"
                        : change.before() == null
                                ? " is added"
                                : after.isContainer() || verb == BulkEdit.Verb.SCRIPT
                                        ? " changes"
                                        : " becomes " + after.brief());
    }
}
