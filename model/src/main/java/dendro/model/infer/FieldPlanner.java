package dendro.model.infer;

import dendro.model.save.Kind;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which fields to list, and at which version. The game comes first, then the chosen save, then all saves. */
final class FieldPlanner {

    private final @Nullable Project project;
    private final SourceSummary survey;
    private final @Nullable SourceSummary chosen;
    private final GameReading game;
    private final HeaderForms forms;
    private final HeaderMatch match;
    private final Consumer<String> notes;

    /** @param chosen a survey of the one save that the current build wrote */
    FieldPlanner(
            @Nullable Project project,
            SourceSummary survey,
            @Nullable SourceSummary chosen,
            GameReading game,
            Consumer<String> notes) {
        this.project = project;
        this.survey = survey;
        this.chosen = chosen;
        this.game = game;
        this.forms = game.forms();
        this.match = new HeaderMatch(game.headers(), forms);
        this.notes = notes;
    }

    List<FieldPlan> plans() {
        List<String> names = new ArrayList<>();
        Kind.CHARACTER.fields().forEach(field -> names.add("character." + field));
        names.addAll(List.of("player", "world", "zone"));
        if (project != null) {
            project.fields().forEach(field -> names.add(field.name()));
        }
        names.addAll(game.fields().names().stream()
                .filter(name -> project == null || project.described(name) == null)
                .toList());
        survey.fieldNames().stream()
                .filter(name -> names.stream().noneMatch(name::equalsIgnoreCase))
                .forEach(names::add);
        List<FieldPlan> plans = names.stream()
                .distinct()
                .flatMap(name -> Stream.ofNullable(plan(name)))
                .toList();
        if (!match.unmatched().isEmpty()) {
            notes.accept("The headers weren't used for " + String.join(", ", match.unmatched())
                    + ": no USTRUCT with a SchemaVersion has the members that the saves have.");
        }
        return plans;
    }

    private @Nullable FieldPlan plan(String name) {
        FieldSpec stated = project == null ? null : project.described(name);
        StoredField stored = survey.field(name);
        GameField declared = game.fields().first(name);
        if (declared != null && declared.latest() != null) {
            return planDeclared(name, declared, stated, stored);
        }
        boolean knowsItems =
                game.fields().listsItems() || (project != null && game.fields().hasItemActors());
        if (declared == null && stated == null && name.startsWith("items.") && knowsItems) {

            notes.accept(
                    name
                            + " is in the saves, but wasn't found in the game, so it was left out. If the game has this type, add it by hand.");
            return null;
        }
        if ((stated != null && !stated.enabled()) || isAbilityData(stored, stated)) {
            return null;
        }
        Integer statedLatest = stated == null ? null : stated.latest();
        Integer written = writtenVersion(name, statedLatest);
        ValueSummary one =
                written == null || chosen == null ? null : chosen.field(name).at(written);
        List<String> doubts = new ArrayList<>();
        int guessed = written != null ? written : stored.latest(statedLatest, doubts::add);
        CppType struct = match.find(
                name, stated == null ? Scalar.ANY : stated.type(), one != null ? one.keys() : stored.keysNear(guessed));
        InferredType.Struct header = struct == null ? null : forms.struct(struct);
        header = declared != null && game.struct(declared) != null ? game.struct(declared) : header;
        // One save says nothing about the other fields, and the file has what it needs to know of them.
        if (header == null && project != null && chosen != null && one == null) {
            return null;
        }
        boolean listed = stated != null || header != null || stored.highest() != null || name.startsWith("items.");
        noteUnversioned(stored, listed);
        if (!listed) {
            return null;
        }
        Integer built = header == null ? null : HeaderForms.version(header);
        int latest = built != null ? built : guessed;
        if (built == null && struct != null && forms.isVersioned(struct)) {
            notes.accept(struct.place() + ": no default of " + struct.name() + "::SchemaVersion could be read, so "
                    + name + " has latest " + latest + ". Correct latest if the build has a different version.");
        }
        if (built == null && written == null) {
            doubts.forEach(notes);
        } else if (stored.above(latest).any()) {
            notes.accept(name + ": the build is at v" + latest + ", so it won't load the newer version in "
                    + stored.above(latest) + ".");
        }
        if (statedLatest != null && latest < statedLatest) {
            notes.accept(name + ": latest goes down from " + statedLatest + " to " + latest
                    + ", as the header says. Steps to higher versions no longer run.");
        }
        if (project != null && stated == null && Project.OFF_BY_DEFAULT.contains(name)) {
            notes.accept(name
                    + " was disabled, and listing it in dendro.json enables it. If the game doesn't use this field, set"
                    + " \"enabled\": false.");
        }
        if (project != null
                && stated == null
                && name.startsWith("items.")
                && !project.knowsType(name.substring("items.".length()))) {
            notes.accept(
                    name
                            + " was added because the saves have items of this type. Those items no longer count as a MissingType. Remove the type if the build doesn't have it.");
        }
        return new FieldPlan(name, stated, latest, header, stored.evidence(latest, one), null);
    }

    /** A component says all there is to know. */
    private @Nullable FieldPlan planDeclared(
            String name, GameField declared, @Nullable FieldSpec stated, StoredField stored) {
        int latest = Math.max(0, Objects.requireNonNull(declared.latest()));
        if (!declared.enabled()) {
            int kept = stated == null ? 0 : stated.latestFor(null);
            return stated == null && Project.OFF_BY_DEFAULT.contains(name)
                    ? null
                    : new FieldPlan(name, stated, kept, null, new StoredField(name).evidence(kept, null), false);
        }
        if (stored.above(latest).any()) {
            notes.accept(name + ": the build is at v" + latest + ", so it won't load the newer version in "
                    + stored.above(latest) + ".");
        }
        if (stated != null && latest < stated.latestFor(null)) {
            notes.accept(name + ": latest goes down from " + stated.latest() + " to " + latest + ", as "
                    + declared.latestPlace() + " says. Steps to higher versions no longer run.");
        }
        return new FieldPlan(name, stated, latest, game.struct(declared), stored.evidence(latest, null), true);
    }

    /** The field's version in the chosen save; null if there is none to go by. */
    private @Nullable Integer writtenVersion(String name, @Nullable Integer stated) {
        Integer version = chosen == null ? null : chosen.field(name).highest();
        if (version != null && stated != null && version < stated) {
            notes.accept(name + ": the chosen save has v" + version + " but latest is " + stated
                    + ", so the current build didn't write this field. The save wasn't used for this field.");
            return null;
        }
        return version;
    }

    private boolean isAbilityData(StoredField stored, @Nullable FieldSpec stated) {
        if (stored.abilities().any() && (stated != null || stored.highest() != null)) {
            notes.accept(stored.name() + " holds Gameplay Ability System data in " + stored.abilities()
                    + ", which has no schemaVersion, so "
                    + (stated != null ? "it should have \"enabled\": false." : "it stays disabled."));
        }
        return stored.abilities().any();
    }

    private void noteUnversioned(StoredField stored, boolean listed) {
        if (stored.unversioned().any()) {
            notes.accept(stored.name() + " has no schemaVersion in " + stored.unversioned()
                    + (listed || !Project.OFF_BY_DEFAULT.contains(stored.name())
                            ? ", so that data was ignored; check will report it."
                            : ", so it stays disabled."));
        }
    }
}
