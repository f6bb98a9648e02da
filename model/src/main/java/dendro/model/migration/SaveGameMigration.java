package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.binary.TypeHints;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SaveGameSpecs;
import dendro.model.schema.SaveGameTypes;
import dendro.model.schema.Step;
import dendro.model.schema.WorldStep;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A SaveGame's steps, as they ran: its class's own, then its version, then the steps that replace paths. Each result
 * is encoded at once, so a step that can't be written fails here.
 *
 * @param stages each state that it went through
 * @param field how its class's own steps ran; null if none was due, or none changed a save without a version
 * @param stop null if every step ran
 */
public record SaveGameMigration(
        List<Stage> stages,
        @Nullable FieldMigration field,
        @Nullable Stop stop) {
    /** @param removal whether what it does is to drop a value */
    public record Stage(
            String label, String effect, Document after, boolean removal, boolean reversible, List<String> log) {}

    public record Stop(String label, StepFailure failure) {}

    /** @param version the save's; null if its class has no version property, so that all steps run */
    public static SaveGameMigration run(Save save, SaveGameSpecs specs, @Nullable Integer version, Scripts scripts) {
        Run run = new Run(save, specs, scripts);
        try {
            run.classSteps(version);
            run.pathSteps();
            return new SaveGameMigration(run.stages, run.field, null);
        } catch (StepFailure failure) {
            return new SaveGameMigration(run.stages, null, new Stop(run.label, failure));
        }
    }

    /** Null if nothing changes, or a step fails. */
    public @Nullable Document result() {
        return stop != null || stages.isEmpty() ? null : stages.get(stages.size() - 1).after;
    }

    private static final class Run {
        private final Save save;
        private final SaveGameSpecs specs;
        private final Scripts scripts;
        private final FieldSpec rules;
        private final @Nullable PropertyLayout declared;
        private final List<Stage> stages = new ArrayList<>();
        private @Nullable FieldMigration field;
        private Document document;
        private String label = "";

        Run(Save save, SaveGameSpecs specs, Scripts scripts) {
            this.save = save;
            this.specs = specs;
            this.scripts = scripts;
            document = save.document();
            rules = specs.rules(game());
            declared = specs.currentClass(game()).layout();
        }

        void classSteps(@Nullable Integer version) {
            Document stored = document;
            List<Step> due = rules.stepsFrom(version == null ? 0 : version);
            List<FieldMigration.Applied> applied = new ArrayList<>();
            StepRunner runner = due.isEmpty() ? null : runner();
            for (Step step : due) {
                label = rules.name() + ", " + step.label();
                List<String> log = new ArrayList<>();
                FieldMigration.Applied ran = toStore(requireNonNull(runner), step, log);
                write(withData(ran.after()), hints(step.action()));
                applied.add(new FieldMigration.Applied(step, game().data(), ran.reversible(), ran.log(), null));
                stages.add(new Stage(
                        label,
                        rules.name() + ": " + step.action(),
                        document,
                        step.action() instanceof Step.Remove,
                        ran.reversible(),
                        ran.log()));
            }
            if (version != null && version < rules.latestFor(version)) {
                raise(version);
            } else if (document.sameAs(stored)) {
                stages.clear();
                return;
            } else {
                requireSettled(due);
            }
            field = new FieldMigration(applied, game().data(), null);
        }

        void pathSteps() {
            for (WorldStep step : specs.pathSteps()) {
                label = step.label();
                Json replaced = PathReplacement.apply(step, document.requireRoot());
                if (!replaced.equals(document.requireRoot())) {
                    write(replaced, TypeHints.NONE);
                    stages.add(new Stage(label, step.toString(), document, false, true, List.of()));
                }
            }
        }

        private void raise(int version) {
            String key = rules.versionKey();
            int latest = rules.latestFor(version);
            label = rules.name() + ", version";
            PropertyLayout usual =
                    new PropertyLayout(key, PropertyType.of("IntProperty"), "", new PropertyLayout.Parts(), null);
            write(
                    withData(game().data().with(key, JsonNumber.of(latest))),
                    TypeHints.NONE.or(declared).or(path -> path.equals(JsonPath.of(key)) ? usual : null));
            stages.add(new Stage(
                    label, rules.name() + ": v" + version + " raised to v" + latest, document, false, true, List.of()));
        }

        /** Nothing records that the steps have run, so running them again must change nothing. */
        private void requireSettled(List<Step> steps) {
            StepRunner runner = runner();
            for (Step step : steps) {
                label = rules.name() + ", " + step.label();
                if (!toStore(runner, step, new ArrayList<>()).after().sameValue(game().data())) {
                    throw new StepFailure(
                            step.action().path(),
                            "it would change the save again at every migration. Give the class a \"versionProperty\"");
                }
            }
        }

        /** Runs a step on the document as it is now. */
        private FieldMigration.Applied toStore(StepRunner runner, Step step, List<String> log) {
            AtomicBoolean reversible = new AtomicBoolean();
            UnaryOperator<JsonObject> run = data -> {
                FieldMigration.Applied ran = forward(runner, step, data, log);
                reversible.set(ran.reversible());
                Json root = SaveGameSets.withoutRepeats(
                        withData(withRemovedKeys(runner, step, ran.after())), document, specs);
                return (JsonObject) requireNonNull(JsonPath.of(SaveGame.DATA).get(root));
            };
            SaveGameDefaults defaults = SaveGameDefaults.of(document, specs);
            JsonObject after = defaults == null ? run.apply(game().data()) : defaults.after(step.action(), run);
            return new FieldMigration.Applied(step, after, reversible.get(), List.copyOf(log), null);
        }

        private FieldMigration.Applied forward(StepRunner runner, Step step, JsonObject data, List<String> log) {
            try {
                return runner.forward(step, data, log);
            } catch (StepFailure failure) {
                if (failure.isStale() && rules.versionKey().isEmpty()) {
                    return new FieldMigration.Applied(step, data, true, List.of(), null);
                }
                throw failure;
            }
        }

        /** The keys that a map or set removes from its default are listed beside it, and go where it goes. */
        private JsonObject withRemovedKeys(StepRunner runner, Step step, JsonObject data) {
            if (!(step.action() instanceof Step.Move move)
                    || move.path().lastName() == null
                    || move.newPath().lastName() == null) {
                return data;
            }
            Step.Move list = new Step.Move(removedKeysOf(move.path()), removedKeysOf(move.newPath()));
            return forward(runner, new Step(step.index(), step.to(), list, step.struct()), data, new ArrayList<>())
                    .after();
        }

        private static JsonPath removedKeysOf(JsonPath container) {
            return container.parent().key(container.lastName() + TreeNames.REMOVED);
        }

        private StepRunner runner() {
            return new StepRunner(
                    game().data(), specs.spec(game()).type(), ScriptedSave.of(save, SaveGame.DATA), scripts);
        }

        /** A moved value keeps its type, and a converted one gets the step's. Any other new value has the class's. */
        private TypeHints hints(Step.Action action) {
            TypeHints hints = TypeHints.NONE.or(declared);
            PropertyLayout stored = game().layout();
            if (action instanceof Step.Move move) {
                return hints.or(path -> moved(move, path, stored));
            }
            if (!(action instanceof Step.Convert convert)) {
                return hints;
            }
            PropertyType type = SaveGameTypes.propertyType(convert.type());
            PropertyLayout parent = stored.at(convert.path().parent());
            if (parent == null || parent.element() == null) {
                return hints.retyping(convert.path(), type);
            }
            List<PropertyType> held = new ArrayList<>(parent.type().arguments());
            held.set(held.size() - 1, type);
            return hints.retyping(
                    convert.path().parent(), new PropertyType(parent.type().name(), held));
        }

        private static @Nullable PropertyLayout moved(Step.Move move, JsonPath path, PropertyLayout stored) {
            int size = move.newPath().size();
            PropertyLayout old = path.size() >= size && TypeHints.leadsTo(path.head(size), move.newPath())
                    ? stored.at(move.path().resolve(path.from(size)))
                    : null;
            return old == null || path.size() > size ? old : old.as(requireNonNull(path.lastName()), old.type());
        }

        private void write(Json root, TypeHints hints) {
            try {
                document = game().withRoot(root, hints);
            } catch (DendroException e) {
                throw new StepFailure(e);
            }
        }

        private Json withData(JsonObject data) {
            return ((JsonObject) document.requireRoot()).with(SaveGame.DATA, data);
        }

        private SaveGame game() {
            return requireNonNull(SaveGame.of(document));
        }
    }
}
