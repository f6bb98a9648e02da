package dendro.model.check;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a save loads, and why not. It holds none of the save's data, so a whole source's reports fit in memory.
 *
 * @param slot a character's editor slot, or -1
 * @param typeId an item's type, a SaveGame's class, or what another blob holds
 * @param problems errors first
 */
public record Report(
        Key key, String name, int slot, @Nullable String typeId, List<FieldReport> fields, List<Problem> problems) {

    /** What the game does with the save as it is stored. */
    public boolean loads() {
        return warnings() == problems.size();
    }

    /** Whether it loads once {@code migrate --apply} has run, which leaves a stale save alone. */
    public boolean loadsAfterMigration() {
        return loads()
                || (!has(ProblemKind.STALE_VERSION)
                        && problems.stream()
                                .noneMatch(
                                        problem -> problem.isError() && problem.kind() != ProblemKind.NEEDS_MIGRATION));
    }

    public boolean has(ProblemKind kind) {
        for (Problem problem : problems) {
            if (problem.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** This report with more warnings. One that says DuplicateId already isn't told so again. */
    @Internal
    public Report with(List<Problem> warnings) {
        if (warnings.isEmpty()) {
            return this;
        }
        Stream<Problem> news =
                warnings.stream().filter(problem -> problem.kind() != ProblemKind.DUPLICATE_ID || !has(problem.kind()));
        return new Report(
                key,
                name,
                slot,
                typeId,
                fields,
                Stream.concat(problems.stream(), news).toList());
    }

    public int warnings() {
        int warnings = 0;
        for (Problem problem : problems) {
            warnings += problem.isError() ? 0 : 1;
        }
        return warnings;
    }

    public @Nullable FieldReport field(@Nullable String key) {
        return fields.stream()
                .filter(field -> field.name().equalsIgnoreCase(key))
                .findFirst()
                .orElse(null);
    }

    public Status status() {
        if (has(ProblemKind.UNREADABLE)) {
            return Status.UNREADABLE;
        }
        if (!loads()) {
            if (loadsAfterMigration()) {
                return Status.NEEDS_MIGRATION;
            }
            boolean onlySteps = problems.stream()
                    .filter(Problem::isError)
                    .allMatch(problem -> problem.kind() == ProblemKind.MIGRATION_FAILED);
            return onlySteps
                    ? Status.MIGRATION_FAILS
                    : key.kind() == Kind.CHARACTER || key.kind() == Kind.PLAYER ? Status.KICKED : Status.FAILS;
        }
        if (key.kind() == Kind.GLOBAL) {
            return Status.CURRENT;
        }
        if (key.kind().isBytes() && !has(Verdict.OUTDATED) && !has(Verdict.CURRENT)) {
            return fields.isEmpty() && BlobContent.OPAQUE.equals(typeId) ? Status.OPAQUE : Status.UNCHECKED;
        }
        if (has(Verdict.OUTDATED)) {
            return Status.OUTDATED;
        }
        return has(Verdict.NEW) ? Status.NEW : has(Verdict.CURRENT) ? Status.CURRENT : Status.EMPTY;
    }

    /**
     * Marking an outdated field dirty migrates it, and stores a number that gets too large wrapped, as the game would.
     * Nothing would show that afterwards.
     *
     * @throws DendroException if the field has such a number
     */
    @Internal
    public void requireMarkable(String name) {
        FieldReport state = field(name);
        for (Problem problem : problems()) {
            if (state != null
                    && state.verdict() == Verdict.OUTDATED
                    && problem.isOverflow()
                    && name.equalsIgnoreCase(problem.path().head(1).lastName())) {
                throw new DendroException("Marking " + name + " dirty would migrate it, and " + problem.clause()
                        + ". Fix the value or the step first");
            }
        }
    }

    /** The {@link #status} in a word or two for a person. A played character isn't new for having a field that the game leaves empty. */
    @Internal
    public String title() {
        return switch (status()) {
            case KICKED, FAILS -> "won't load";
            case UNCHECKED -> fields.isEmpty() ? String.valueOf(typeId).replaceFirst("/.*", "") : "unchecked";
            case NEW -> isUnplayed() ? "new" : "current";
            default -> status().toString();
        };
    }

    /** Whether the game has yet to create its fields. A new character has only its creator data. */
    @Internal
    public boolean isUnplayed() {
        return status() == Status.NEW
                && fields.stream()
                        .noneMatch(field -> field.verdict() == Verdict.CURRENT
                                && !field.name().equals("characterCreatorData"));
    }

    /** What the game will do, in a sentence. */
    public String sentence() {
        String but =
                warnings() == 0 ? "." : warnings() == 1 ? ", with 1 warning." : ", with " + warnings() + " warnings.";
        if (key.kind().isBytes() && status() == Status.OUTDATED) {
            return has(ProblemKind.MISSING_MIGRATION)
                    ? "Loads, but loses data until Dendro migrates it."
                    : "Outdated: dendro.json has steps for this save, which only Dendro runs" + but;
        }
        if (loads() && (has(ProblemKind.MISSING_MIGRATION) || has(ProblemKind.SCHEMA_DRIFT))) {
            return has(ProblemKind.SCHEMA_DRIFT)
                    ? "Loads by dendro.json, but the game's code differs. The save may lose data, or not load."
                    : "Loads, but loses data: the game lacks a working migration function.";
        }
        return switch (status()) {
            case UNREADABLE -> "The game can't read this save: " + why(true);
            case MIGRATION_FAILS -> "Can't be migrated, so it counts as not loading: " + why(true);
            case KICKED -> "The save won't load, so the player can't join: " + why(true);
            case OPAQUE -> "Not a format that Dendro reads. The file can be exported and replaced.";
            case UNCHECKED ->
                fields.isEmpty()
                        ? "This blob is " + ("JSON".equals(typeId) ? "JSON" : "an image")
                                + ". Dendro has no loading rules for it."
                        : "No error was found" + but + " Dendro can't tell whether the game keeps every value.";
            case FAILS ->
                key.kind().isBytes()
                        ? "The game can't load this save: " + why(true)
                        : (has(ProblemKind.MISSING_TYPE)
                                        ? "The game doesn't spawn this item: "
                                        : "The game logs an error and doesn't load this data: ")
                                + why(true);
            case NEEDS_MIGRATION -> "Loads only after Dendro migrates it: " + why(false);
            case OUTDATED ->
                "Loads, and the game migrates "
                        + list(
                                Verdict.OUTDATED,
                                field -> field.name() + " v" + field.version() + " to v" + field.latest())
                        + but;
            case NEW -> "Loads" + but + " The game fills " + list(Verdict.NEW, FieldReport::name) + " with defaults.";
            case EMPTY ->
                key.kind() == Kind.PLAYER && has(Verdict.IGNORED)
                        ? "Not checked: player data is off in Redwood unless the game sets bUsePlayerData. If your game sets it, list \"player\" in dendro.json."
                        : "Loads: no data is stored, so the game keeps its defaults" + but;
            case CURRENT ->
                key.kind() == Kind.GLOBAL
                        ? "Global data has no schema. Each push publishes a new version of it."
                        : "Loads" + but;
        };
    }

    private String why(boolean beyondMigration) {
        Problem first = problems.stream()
                .filter(problem ->
                        !beyondMigration || (problem.isError() && problem.kind() != ProblemKind.NEEDS_MIGRATION))
                .findFirst()
                .orElse(problems.get(0));
        return first.clause() + ".";
    }

    private boolean has(Verdict verdict) {
        for (FieldReport field : fields) {
            if (field.verdict() == verdict) {
                return true;
            }
        }
        return false;
    }

    private String list(Verdict verdict, Function<FieldReport, String> words) {
        List<String> parts = fields.stream()
                .filter(field -> field.verdict() == verdict)
                .map(words)
                .toList();
        int last = parts.size() - 1;
        return last == 0 ? parts.get(0) : String.join(", ", parts.subList(0, last)) + " and " + parts.get(last);
    }
}
