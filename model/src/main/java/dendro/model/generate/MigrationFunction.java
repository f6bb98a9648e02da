package dendro.model.generate;

import dendro.model.Internal;
import dendro.model.infer.GameField;
import dendro.model.schema.FieldSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The game's function for one version of a field.
 *
 * @param owner the C++ class that has the variable; for a Blueprint, its name
 * @param obstacle why it can't be generated though the game can do its steps; otherwise empty
 */
@Internal
public record MigrationFunction(
        FieldSpec field,
        GameField variable,
        String owner,
        int to,
        List<StepInGame> steps,
        State state,
        String obstacle) {
    /** {@code toString} gives the name that the command line prints. */
    public enum State {
        GENERATED("generated"),
        WRITTEN_BY_HAND("writtenByHand"),
        BLUEPRINT("blueprint"),
        NOT_POSSIBLE("notPossible");

        private final String label;

        State(String label) {
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public String name() {
        return variable.variable() + "_Migrate_v" + (to - 1);
    }

    String struct() {
        return "F" + variable.struct();
    }

    String signature(String qualifier) {
        return struct() + " " + qualifier + name() + "(" + struct() + " Value, USIOJsonObject* Raw)";
    }

    /** What the class's header must have; null if it has it, or if nothing is generated. */
    public @Nullable String declarationToAdd() {
        boolean declared = Objects.requireNonNullElse(variable.functions(), List.<GameField.Hook>of()).stream()
                .anyMatch(hook -> hook.found() && hook.name().equalsIgnoreCase(name()));
        return declared || state != State.GENERATED ? null : "UFUNCTION() " + signature("") + ";";
    }

    public List<String> nodes() {
        return state == State.BLUEPRINT ? BlueprintNodes.of(field, variable, name(), to) : List.of();
    }

    /** The function and each of its steps, for a person. */
    public List<String> describe() {
        String outcome = switch (state) {
            case GENERATED -> "generated";
            case WRITTEN_BY_HAND -> "the game has this function already, so it isn't generated";
            case BLUEPRINT -> "build it in the Blueprint";
            case NOT_POSSIBLE ->
                "not generated. " + (obstacle.isEmpty() ? "The game can't do all of its steps." : obstacle);
        };
        List<String> lines = new ArrayList<>(List.of(
                field.shortName() + " v" + (to - 1) + " to v" + to + ", " + owner + "::" + name() + ": " + outcome));
        steps.forEach(each -> lines.add("  " + each.step().action() + ". " + each.sentence()));
        List<String> nodes = nodes();
        IntStream.range(0, nodes.size()).forEach(i -> lines.add("  " + (i + 1) + ". " + nodes.get(i)));
        return lines;
    }
}
