package dendro.model.plan;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.check.Downgrade;
import dendro.model.check.Report;
import dendro.model.journal.Recipe;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.push.Planned;
import dendro.model.push.PushPlan;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import dendro.model.schema.ProjectFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes every save that is newer than an older build down to that build's versions. */
public final class DowngradePlan implements PushPlan {
    static final String OLDER = "downTo";

    private final OpenSource source;
    private final JsonObject olderFile;
    private final Checker older;
    private final Downgrade downgrade;

    /** @param olderFile the older build's project file */
    public DowngradePlan(OpenSource source, JsonObject olderFile) {
        this.source = source;
        // Only its versions and types matter, and its scripts and catalog may not lie beside it.
        this.olderFile = (JsonObject) withoutSteps(olderFile.without("catalog").without(ProjectFile.STRUCT_STEPS));
        older = new Checker(
                ProjectFile.of(Path.of("the older " + ProjectFile.NAME), Document.of(this.olderFile), Map.of())
                        .project());
        downgrade = new Downgrade(source.rules().checker(), older.project());
    }

    private static Json withoutSteps(JsonObject file) {
        Json rest = file;
        for (String fields : List.of("character.*", "items.*", "player", "world", "zone")) {
            rest = JsonPath.parse(fields)
                    .transform(
                            rest,
                            (at, field) -> field instanceof JsonObject object ? object.without("migrations") : field);
        }
        return rest;
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
                Recipe.Kind.MIGRATION,
                JsonObject.builder()
                        .add("steps", source.rules().digest())
                        .add(OLDER, olderFile)
                        .build(),
                List.of());
    }

    @Override
    public Parts parts(Predicate<Key> wanted) {
        downgrade
                .skipped()
                .forEach(step -> source.warnings()
                        .accept("Only a revert of its push takes back " + step.label() + ": " + step + "."));
        return PlanParts.ofBundles(
                source.store().walk(ScanHint.VERDICTS), bundles -> Part.of(bundles.size(), () -> plan(bundles)));
    }

    private List<Planned> plan(List<Store.Bundle> bundles) {
        return bundles.stream()
                .flatMap(bundle -> bundle.read().stream())
                .map(this::plan)
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable Planned plan(Save save) {
        if (save.root() == null) {
            return failed(save, older.check(save).problems(), "The save can't be read");
        }
        JsonObject root;
        try {
            root = downgrade.of(save);
        } catch (DendroException e) {
            return failed(save, List.of(), String.valueOf(e.getMessage()));
        }
        if (root.equals(save.root())) {
            return null;
        }
        Change change = Change.of(save)
                .withAfter(save.document().withRoot(root))
                .with(Intent.EDIT.withPurpose(Intent.Purpose.RESTORE));
        Report report = older.check(change.save());
        if (!report.loads()) {
            return failed(save, report.problems(), "The older build wouldn't load the save, so it is not changed");
        }
        // The older build's rules have judged it, so today's must not.
        return Planned.now(
                change,
                true,
                report.problems().isEmpty()
                        ? ""
                        : "The older build loads it with " + Words.count(report.warnings(), "warning") + ": "
                                + report.problems().get(0).clause());
    }

    private static Planned failed(Save save, List<Problem> problems, String message) {
        return Planned.stopped(Receipt.failed(save.key(), problems, message));
    }
}
