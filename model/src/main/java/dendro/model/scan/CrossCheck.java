package dendro.model.scan;

import dendro.model.check.CheckedContents;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.game.CrossIndex;
import dendro.model.game.SaveSummary;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Checks a whole source, with the problems that lie between saves. One scan keeps a report and some hashes of each
 * save. Only the saves that these point at are read again, for the paths and ids of their problems.
 */
public final class CrossCheck {
    private static final int BATCH = 2_000;

    private CrossCheck() {}

    /** @param sink gets the reports in the store's order, once every save has been read */
    public static void run(OpenSource source, Consumer<Report> sink, Progress progress) {
        Checker checker = source.rules().checker();
        List<Report> reports = new ArrayList<>();
        CrossIndex index;
        try (CrossIndex.Builder builder =
                new CrossIndex.Builder(checker.project(), release -> hasEveryItem(source.store(), release))) {
            Scan.saves(
                    source.store().walk(ScanHint.VERDICTS),
                    save -> {
                        CheckedContents survey = checker.checkWithContents(save);
                        return Map.entry(survey.report(), survey.summary());
                    },
                    some -> some.forEach(each -> {
                        reports.add(each.getKey());
                        add(builder, each.getKey(), each.getKey().key().id(), each.getValue());
                    }),
                    progress);
            index = builder.build();
        }
        String failure = checker.project().game().catalog().failure();
        if (failure != null) {
            source.warnings().accept(failure);
        }
        for (int start = 0; start < reports.size(); start += BATCH) {
            int end = Math.min(reports.size(), start + BATCH);
            List<Key> suspects = IntStream.range(start, end)
                    .filter(index::suspects)
                    .mapToObj(number -> reports.get(number).key())
                    .toList();
            Map<Key, Save> saves =
                    suspects.isEmpty() ? Map.of() : source.store().read(suspects);
            for (Report report : reports.subList(start, end)) {
                Save save = saves.get(report.key());
                sink.accept(
                        save == null
                                ? report
                                : report.with(index.problems(
                                        save.key(),
                                        checker.checkWithContents(save).contents())));
            }
            if (progress.cancelled()) {
                throw new CancellationException();
            }
        }
    }

    /** False if only some of the maps are open, or a realm's items come from sidecars, which have one zone each. */
    public static boolean hasEveryItem(Store store, String release) {
        return store.walksAll(Kind.ITEM) && store.covers(new Key(release, Kind.ITEM, "?", "?", 0));
    }

    public static void add(CrossIndex.Builder builder, Report report, String id, SaveSummary summary) {
        builder.add(report.key(), id, summary);
        if (report.key().kind() == Kind.WORLD && report.fields().isEmpty()) {
            builder.lacksItems(report.key().release());
        }
    }
}
