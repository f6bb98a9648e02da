package dendro.model.live;

import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.check.CheckedContents;
import dendro.model.check.Checker;
import dendro.model.check.MigrationPlan;
import dendro.model.check.MigrationPlanner;
import dendro.model.check.Report;
import dendro.model.edit.Edit;
import dendro.model.edit.IgnoredEdit;
import dendro.model.edit.Outline;
import dendro.model.edit.ProblemFix;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Contents;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.GameSpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Everything there is to show about one save at one moment, with its staged change in it. */
public final class Inspection {
    private final @Nullable Change staged;
    private final Change change;
    private final @Nullable Conflict conflict;
    private final Report report;
    private final Outline outline;
    private final Outline asLoaded;
    private final MigrationPlan migration;
    private final GameSpec game;
    private final SaveContainers holdings;
    private final @Nullable String whyUnchecked;
    private final Contents contents;
    private final @Nullable IgnoredEdit ignored;
    private final List<Problem> across;
    private final Map<Problem, List<ProblemFix>> fixes = new HashMap<>();

    public Inspection(
            @Nullable Change staged,
            Change change,
            @Nullable Conflict conflict,
            Checker checker,
            MigrationPlanner planner,
            Links links) {
        game = checker.project().game();
        holdings = SaveContainers.of(change, checker);
        whyUnchecked = checker.whyUnchecked(change.save());
        this.staged = staged;
        this.change = change;
        this.conflict = conflict;
        ignored = staged == null ? null : IgnoredEdit.of(change, checker.project());
        migration = planner.plan(change.save());
        CheckedContents survey = checker.checkWithContents(change.save());
        contents = survey.contents();
        across = links.problems(change.key(), contents);
        report = migration
                .report()
                .with(survey.report().problems().stream()
                        .filter(problem -> problem.kind() == ProblemKind.CONTAINER_RULE
                                || problem.kind() == ProblemKind.UNKNOWN_ITEM
                                || problem.kind() == ProblemKind.RETIRED_ITEM)
                        .toList())
                .with(across);
        outline = Outline.stored(change, checker, across);
        asLoaded = Outline.asLoaded(change.save(), checker);
        report.problems().stream()
                .limit(100)
                .forEach(problem -> fixes.put(problem, ProblemFix.of(problem, change.save(), checker)));
        offerFreshIdsForAll();
    }

    /** A cloned character shares every instance with its original, which would take a click for each. */
    private void offerFreshIdsForAll() {
        List<Problem> duplicates = across.stream()
                .filter(problem -> problem.kind() == ProblemKind.DUPLICATE_INSTANCE
                        && !fixes(problem).isEmpty())
                .toList();
        if (duplicates.size() > 1) {
            String label = "Give all " + duplicates.size() + " new ids";
            Edit all = duplicates.stream()
                    .map(problem -> ((ProblemFix.OfSave) fixes(problem).get(0)).edit())
                    .reduce(Edit::then)
                    .orElseThrow();
            ProblemFix fix = new ProblemFix.OfSave(label, all.named(label).unfocused());
            duplicates.forEach(
                    problem -> fixes.put(problem, List.of(fixes(problem).get(0), fix)));
        }
    }

    public Key key() {
        return change.key();
    }

    /** The staged change, merged with what the game has saved since; or a change that changes nothing. */
    public Change change() {
        return change;
    }

    public Save save() {
        return change.save();
    }

    public boolean isDirty() {
        return staged != null;
    }

    /** Why the staged change no longer fits the save. It is then shown against the save that it was made on. */
    public @Nullable Conflict conflict() {
        return conflict;
    }

    /** What the game would not load of the staged change; null if nothing. */
    public @Nullable IgnoredEdit ignored() {
        return ignored;
    }

    /** Why the file's format keeps a value from being edited, or with the root its text; null if nothing does. */
    public @Nullable String readOnly(JsonPath path) {
        Document document = save().document();
        if (document.codec() == null) {
            return null;
        }
        if (BlobContent.isWhole(document) || document.root() == null) {
            return "This file can only be exported or replaced";
        }
        if (path.isRoot()) {
            return "This JSON only shows the file's values. Edit them in the tree";
        }
        if (SaveGame.of(document) == null) {
            return null;
        }
        if (!SaveGame.DATA.equals(path.head(1).lastName())) {
            return path + " is read-only";
        }
        boolean kept = TreeNames.isKept(path.lastName())
                || IntStream.range(1, path.size())
                        .anyMatch(
                                size -> path.head(size).key(TreeNames.UNDECODED).get(document.root()) != null);
        return kept ? "Dendro can't decode these bytes, so they are kept as they are" : null;
    }

    /** What keeps a SaveGame from being fully checked, as a clause; otherwise null. */
    public @Nullable String whyUnchecked() {
        return whyUnchecked;
    }

    public Report report() {
        return report;
    }

    public Outline outline() {
        return outline;
    }

    public Outline asLoaded() {
        return asLoaded;
    }

    public MigrationPlan migration() {
        return migration;
    }

    public GameSpec game() {
        return game;
    }

    public SaveContainers holdings() {
        return holdings;
    }

    public List<ProblemFix> fixes(Problem problem) {
        return fixes.getOrDefault(problem, List.of());
    }

    public Contents contents() {
        return contents;
    }

    /** The problems that only other saves show. */
    public List<Problem> across() {
        return across;
    }

    /** Whether it has the problems between saves as they are now. */
    public boolean isCurrent(Links links) {
        return across.equals(links.problems(key(), contents));
    }

    /** What was on the stage when this was made. */
    @Nullable
    public Change staged() {
        return staged;
    }
}
