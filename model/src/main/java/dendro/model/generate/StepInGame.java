package dendro.model.generate;

import dendro.model.Internal;
import dendro.model.json.JsonNumber;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import dendro.model.schema.Type;
import java.util.List;
import java.util.stream.Stream;

/**
 * Whether a migration function of the game can do a step.
 *
 * @param limit why the game can't do it, or not for every save, as a sentence or two; empty if it can
 */
@Internal
public record StepInGame(Step step, Ability ability, String limit) {
    private static final String LOADS_FIRST = "Redwood loads a save into today's struct before any function runs, and ";
    private static final String MIGRATE_FIRST = " Migrate the saves with Dendro first.";

    public enum Ability {
        YES,
        /** Only for the saves that load. */
        PARTLY,
        NO
    }

    public static StepInGame of(FieldSpec field, Step step) {
        Step.Action action = step.action();
        if (action instanceof Step.Script) {
            return new StepInGame(
                    step,
                    Ability.NO,
                    "The game can't run a script. Migrate the saves with Dendro, or write the function by hand.");
        }
        if (action instanceof Step.MoveToField) {
            return new StepInGame(
                    step,
                    Ability.NO,
                    "A migration function sees only its own field. Migrate the saves with Dendro, or write the code by hand.");
        }
        if (action instanceof Step.ToMap || action instanceof Step.ToArray) {
            return new StepInGame(
                    step, Ability.NO, LOADS_FIRST + "an array and a map don't load as each other." + MIGRATE_FIRST);
        }
        if (action instanceof Step.Move move && move.newPath().startsWith(move.path())) {
            return new StepInGame(
                    step, Ability.NO, LOADS_FIRST + "a single value doesn't load as a struct." + MIGRATE_FIRST);
        }
        if (Stream.of(action.path(), StepPaths.target(action)).anyMatch(path -> CppText.path(path) == null)) {
            return new StepInGame(
                    step,
                    Ability.NO,
                    "Generated code can't spell a key with a dot in it. Migrate the saves with Dendro, or write the function by hand.");
        }
        Member today = Member.of("", field.type()).at(action.path());
        if (action instanceof Step.Replace replace && today != null && today.type() instanceof Type.Choice choice) {
            List<String> retired = replace.values().toMap().keySet().stream()
                    .filter(value -> choice.find(value) == null && JsonNumber.tryParse(value) == null)
                    .toList();
            if (!retired.isEmpty()) {
                return new StepInGame(
                        step,
                        Ability.PARTLY,
                        LOADS_FIRST + "a save with " + String.join(" or ", retired) + " fails there." + MIGRATE_FIRST);
            }
        }
        if (action instanceof Step.Convert convert && today != null && convert.type() == Scalar.TEXT) {
            return new StepInGame(
                    step, Ability.PARTLY, LOADS_FIRST + "a number doesn't load as a text." + MIGRATE_FIRST);
        }
        return new StepInGame(step, Ability.YES, "");
    }

    /** The verdict, for a person. */
    public String sentence() {
        return ability == Ability.YES ? "The game can do this step in a migration function." : limit;
    }
}
