package dendro.model.workspace;

import dendro.model.check.Report;
import dendro.model.check.Surveyor;
import dendro.model.game.CrossIndex;
import dendro.model.game.Trace;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks a whole source, with the problems that lie between saves. One scan keeps a report and some hashes of each
 * save. Only the saves that these point at are read again, for the paths and ids of their problems.
 */
final class CrossCheck {
    private static final int BATCH = 2_000;

    private CrossCheck() {}

    /** @param sink gets the reports in the store's order, once every save has been read */
    static void run(Core core, Consumer<Report> sink, Progress progress) {
        Surveyor surveyor = core.rules().surveyor();
        List<Report> reports = new ArrayList<>();
        CrossIndex index;
        try (CrossIndex.Builder builder =
                new CrossIndex.Builder(surveyor.checker().project())) {
            Scan.saves(
                    core.store(),
                    save -> {
                        Surveyor.Survey survey = surveyor.survey(save);
                        return Map.entry(survey.report(), survey.trace());
                    },
                    some -> some.forEach(each -> {
                        reports.add(each.getKey());
                        add(
                                builder,
                                core.store(),
                                each.getKey(),
                                each.getKey().key().id(),
                                each.getValue());
                    }),
                    progress);
            index = builder.build();
        }
        Stream.ofNullable(surveyor.game().catalog().failure()).forEach(core.warnings());
        for (int start = 0; start < reports.size(); start += BATCH) {
            int end = Math.min(reports.size(), start + BATCH);
            List<Key> suspects = IntStream.range(start, end)
                    .filter(index::suspects)
                    .mapToObj(number -> reports.get(number).key())
                    .toList();
            Map<Key, Save> saves = suspects.isEmpty() ? Map.of() : core.store().read(suspects);
            for (Report report : reports.subList(start, end)) {
                Save save = saves.get(report.key());
                sink.accept(
                        save == null
                                ? report
                                : Surveyor.adding(
                                        report,
                                        index.problems(
                                                save.key(),
                                                surveyor.survey(save).contents())));
            }
            if (progress.cancelled()) {
                throw new CancellationException();
            }
        }
    }

    static void add(CrossIndex.Builder builder, Store store, Report report, String id, Trace trace) {
        Key key = report.key();
        builder.add(key, id, trace);
        boolean unreadableMap = key.kind() == Kind.WORLD && report.fields().isEmpty();
        if (unreadableMap
                || (key.kind() == Kind.ZONE && !store.covers(new Key(key.release(), Kind.ITEM, "?", "?", 0)))) {
            builder.lacksItems(key.release());
        }
    }
}
