package dendro.model.lint;

import dendro.model.file.Folders;
import dendro.model.generate.GeneratedFile;
import dendro.model.generate.Generation;
import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.infer.Place;
import dendro.model.json.JsonPath;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SaveGameSpecs;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what is wrong in the game's code, and between that code and the project file. It needs no saves. */
public final class Lint {
    private final GameCode game;
    private final Set<Finding> findings = new LinkedHashSet<>();
    private final List<String> notes;
    private final Set<String> checked = new HashSet<>();

    private Lint(GameCode game) {
        this.game = game;
        notes = new ArrayList<>(game.caveats());
    }

    /** @param file null, or one with errors, to check only the game's code */
    public static GameReport run(GameCode game, @Nullable ProjectFile file) {
        Lint lint = new Lint(game);
        game.brokenSources().forEach((place, why) -> lint.add(Finding.Kind.NOT_CHECKED, true, place, why));
        lint.notes.removeAll(game.brokenSources().values());
        game.fields().all().forEach(lint::checkCode);
        if (file != null && file.isUsable()) {
            lint.checkFile(file);
        }
        return new GameReport(
                game,
                lint.findings.stream()
                        .sorted(Comparator.comparing((Finding finding) -> !finding.isError())
                                .thenComparing(Finding::kind))
                        .toList(),
                List.copyOf(lint.notes),
                lint.checked.size());
    }

    private void checkCode(GameField field) {
        if (!field.enabled()) {
            return;
        }
        checked.add(field.name().equals(GameField.UNTIED_ITEM) ? field.actor() : field.name());
        boolean kicks = field.name().startsWith("character.") || field.name().equals("player");
        if (field.noVariable() != null) {
            add(
                    Finding.Kind.MISSING_VARIABLE,
                    true,
                    field.place(),
                    field.noVariable() + ". "
                            + (kicks ? "No player can join." : "The game doesn't load or save this data.")
                            + " Redwood needs a struct variable " + field.variable()
                            + " with a SchemaVersion on the actor, or on a subclass of the component if bStoreDataInActor is false. If the game doesn't use this field, set bUse"
                            + field.stem() + " to false."
                            + (game.unread().isEmpty() ? "" : " The variable may be in an asset that wasn't read."));
        }
        Integer latest = field.latest();
        Integer initial = field.structVersion();
        if (latest != null && initial != null && !latest.equals(initial)) {
            DeclaredType.Part version = Objects.requireNonNull(game.declared(String.valueOf(field.struct())))
                    .member(SchemaVersion.KEY);
            add(
                    Finding.Kind.VERSION_MISMATCH,
                    true,
                    Objects.requireNonNull(version).place(),
                    "SchemaVersion of " + field.struct() + " starts at " + initial + ", but Latest" + field.stem()
                            + "SchemaVersion is " + latest + " (" + field.latestPlace() + "). New data is saved as v"
                            + initial
                            + (initial > latest
                                    ? ", which the game then refuses to load."
                                    : ", and is migrated again when it loads.")
                            + " Give both the same number.");
        }
        for (GameField.Hook hook : Objects.requireNonNullElse(field.functions(), List.<GameField.Hook>of())) {
            if (hook.fault() != null) {
                add(
                        Finding.Kind.BAD_SIGNATURE,
                        true,
                        hook.place(),
                        "Redwood won't call " + hook.name() + " properly, because " + hook.fault() + ". Declare it as "
                                + signature(field, hook.name(), hook.from() != null) + ".");
            }
        }
    }

    private void checkFile(ProjectFile file) {
        Project project = file.project();
        for (FieldSpec entry : project.saveGames().stated()) {
            if (game.saveClasses().find(SaveGameSpecs.classOf(entry)).layout() != null) {
                checked.add(entry.name());
            }
            SaveGameLint.of(entry, game, placeOf(file, entry)).forEach(findings::add);
        }
        List<String> unknown = new ArrayList<>();
        List<String> withoutComponent = new ArrayList<>();
        for (FieldSpec stated : FieldDeclarations.stated(project, game)) {
            List<GameField> declared = FieldDeclarations.of(stated, game);
            if (stated.name().startsWith("items.")
                    && game.fields().of(stated.name()).isEmpty()
                    && game.fields().listsItems()
                    && game.unread().isEmpty()) {
                add(
                        Finding.Kind.SCHEMA_DRIFT,
                        true,
                        placeOf(file, stated),
                        "No sync item asset of the game has the type of " + stated.name()
                                + ", so the game doesn't spawn such items. Add the asset, or remove the type from dendro.json.");
            } else if (declared.isEmpty() && stated.enabled()) {
                unknown.add(stated.name());
            } else if (stated.enabled()
                    && game.fields().of(stated.name()).isEmpty()
                    && stated.name().startsWith("character.")) {
                withoutComponent.add(stated.name());
                if (!stated.stepsFrom(0).isEmpty() && !project.isMigratedByDendro()) {
                    add(
                            Finding.Kind.NOT_CHECKED,
                            false,
                            placeOf(file, stated),
                            stated.name()
                                    + " has steps, but no class with its Redwood component was found, so its migration functions can't be checked. Add the header or the Blueprint that has the component.");
                }
            }
            for (GameField field : declared) {
                if (field.enabled() || stated.enabled()) {
                    checked.add(field.name().equals(GameField.UNTIED_ITEM) ? field.actor() : field.name());
                }
                findings.addAll(new FieldMismatch(stated, field, game).findings());
                if (!field.enabled() && stated.enabled() && stated.type() != Scalar.ANY) {
                    add(
                            Finding.Kind.SCHEMA_DRIFT,
                            false,
                            field.place(),
                            "The game doesn't use " + stated.name()
                                    + ", but dendro.json has it enabled. Update dendro.json from the game.");
                } else if (stated.enabled() && !project.isMigratedByDendro()) {
                    checkMigrations(stated, field);
                }
            }
        }
        for (GeneratedFile outdated : Generation.outdated(game, project)) {
            add(
                    Finding.Kind.OUTDATED_CODE,
                    true,
                    new Place(game.root().relativize(outdated.path()).toString().replace('\\', '/'), 1),
                    outdated.needsWriting()
                            ? "The steps in dendro.json have changed since " + Folders.name(outdated.path())
                                    + " was generated. Generate the game's code again."
                            : Folders.name(outdated.path())
                                    + " was edited by hand, and doesn't have the steps as dendro.json has them now. Move your edits to a file of your own, delete this one, and generate the game's code again.");
        }
        if (!withoutComponent.isEmpty()) {
            notes.add(
                    "No class with the Redwood component of " + String.join(", ", withoutComponent)
                            + " was found. The structs were compared, but not the component's versions or the migration functions.");
        }
        if (!unknown.isEmpty()) {
            notes.add("No declaration of " + String.join(", ", unknown)
                    + " was found in the game's code, so that part of dendro.json wasn't checked.");
        }
    }

    private void checkMigrations(FieldSpec stated, GameField field) {
        List<GameField.Hook> functions = field.functions();
        if (functions == null) {
            return;
        }
        stated.stepsFrom(0).stream()
                .map(Step::to)
                .distinct()
                .filter(to -> functions.stream().noneMatch(hook -> hook.found() && Objects.equals(hook.from(), to - 1)))
                .forEach(
                        to -> add(
                                Finding.Kind.MISSING_MIGRATION,
                                true,
                                field.place(),
                                stated.name() + " has steps to v" + to
                                        + ", but the game has no function for them, so it can lose values of older saves. Add "
                                        + signature(field, field.variable() + "_Migrate_v" + (to - 1), true)
                                        + "; its number is the old version. Dendro can generate it, unless the game can't do one of the steps. If Dendro always migrates the saves first, set \"migratedByDendro\": true in dendro.json."));
    }

    private static String signature(GameField field, String name, boolean migrates) {
        if (field.place().line() == 0) {
            return "a function " + name
                    + (migrates
                            ? " with the inputs " + field.struct() + " and SIOJsonObject, and an output "
                                    + field.struct() + " called ReturnValue"
                            : " with no inputs or outputs");
        }
        String struct = "F" + field.struct();
        return "UFUNCTION() "
                + (migrates
                        ? struct + " " + name + "(" + struct + " Value, USIOJsonObject* Raw)"
                        : "void " + name + "()");
    }

    /** @param entry one of {@code character}, {@code items} or {@code saveGames} */
    private Place placeOf(ProjectFile file, FieldSpec entry) {
        int dot = entry.name().indexOf('.');
        JsonPath path =
                JsonPath.of(entry.name().substring(0, dot)).key(entry.name().substring(dot + 1));
        Path shown = file.file().startsWith(game.root()) ? game.root().relativize(file.file()) : file.file();
        return new Place(
                shown.toString().replace('\\', '/'),
                file.document().locate(List.of(path)).get(0).line());
    }

    private void add(Finding.Kind kind, boolean error, Place place, String message) {
        findings.add(new Finding(kind, error, message, place));
    }
}
