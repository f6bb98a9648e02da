package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.push.Receipt;
import dendro.model.query.Export;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an action did to each of its saves, or would do, with the totals. For one thread. */
public final class ActionOutcomes implements Consumer<Receipt> {
    private final ActionJob job;
    private final Map<Key, Integer> places = new HashMap<>();
    private final Map<Key, Receipt> receipts = new LinkedHashMap<>();
    private final Map<Outcome, Map<String, BigDecimal>> totals = new EnumMap<>(Outcome.class);

    public ActionOutcomes(ActionJob job) {
        this.job = job;
        IntStream.range(0, job.keys().size()).forEach(i -> places.put(job.keys().get(i), i));
    }

    @Override
    public void accept(Receipt receipt) {
        receipts.put(receipt.key(), Receipt.of(receipt.key(), receipt.outcome(), receipt.reason(), receipt.message()));
        if (Set.of(Outcome.PREVIEW, Outcome.WRITTEN, Outcome.HELD).contains(receipt.outcome())) {
            Map<String, BigDecimal> sums = totals.computeIfAbsent(receipt.outcome(), unused -> new LinkedHashMap<>());
            job.operation(requireNonNull(places.get(receipt.key())), false)
                    .amounts()
                    .forEach((name, amount) -> sums.merge(name, amount, BigDecimal::add));
        }
    }

    /** Without their changes. */
    public Collection<Receipt> receipts() {
        return receipts.values();
    }

    /** A sentence each, as in "Total written: metadata.gold +1,250, potion-red +15." */
    public List<String> totals() {
        List<String> sentences = new ArrayList<>();
        totals.forEach((outcome, sums) -> {
            if (!sums.isEmpty()) {
                sentences.add(
                        (outcome == Outcome.PREVIEW ? "Total" : "Total " + outcome) + ": " + describe(sums) + ".");
            }
        });
        return sentences;
    }

    /** As in "metadata.gold +1,250, potion-red +15". */
    public static String describe(Map<String, BigDecimal> sums) {
        return sums.entrySet().stream()
                .map(sum ->
                        sum.getKey() + " " + (sum.getValue().signum() < 0 ? "" : "+") + Words.decimal(sum.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** Says that the previewed changes went into a proposal. */
    public void proposedAs(String id) {
        receipts.replaceAll((key, receipt) -> receipt.outcome() == Outcome.PREVIEW
                ? receipt.withMessage("Waits for approval in proposal " + id)
                : receipt);
    }

    /**
     * Writes a line for each save, with its arguments and its outcome.
     *
     * @param rows the spreadsheet's rows, in the order of the job's keys; empty if there was none
     */
    public void write(Path file, Export form, List<SheetTargets.Target> rows) {
        List<JsonObject> lines = IntStream.range(0, job.keys().size())
                .mapToObj(i -> line(i, rows.isEmpty() ? null : rows.get(i)))
                .toList();
        form.write(file, lines);
    }

    private JsonObject line(int index, SheetTargets.@Nullable Target row) {
        Key key = job.keys().get(index);
        Receipt receipt = receipts.get(key);
        JsonObject.Builder line = JsonObject.builder();
        if (row != null) {
            line.add("row", row.row()).add("id", row.id());
        }
        line.add("key", key.toString());
        job.arguments().toMap().forEach(line::add);
        if (row != null) {
            row.arguments().toMap().forEach(line::add);
        }
        return line.add(
                        "outcome",
                        receipt == null ? "unchanged" : receipt.outcome().toString())
                .add("message", receipt == null ? "" : receipt.message())
                .build();
    }
}
