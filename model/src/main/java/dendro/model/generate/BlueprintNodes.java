package dendro.model.generate;

import dendro.model.infer.GameField;
import dendro.model.json.JsonPath;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The nodes of a migration function in a Blueprint, as a list to follow. */
final class BlueprintNodes {
    private BlueprintNodes() {}

    static List<String> of(FieldSpec field, GameField variable, String name, int to) {
        List<String> nodes = new ArrayList<>();
        nodes.add("Add the function " + name + ", with the inputs Value (" + variable.struct()
                + ") and Raw (SIOJsonObject), and the output ReturnValue (" + variable.struct() + ").");
        List<Step> due = field.stepsFrom(0);
        for (int i = 0; i < due.size(); i++) {
            Step.Action action = due.get(i).action();
            if (due.get(i).to() != to || action instanceof Step.Remove) {
                continue;
            }
            // Raw is the save as it is stored, so each earlier step may have left the value under another name.
            JsonPath source = action.path();
            Set<JsonPath> sources = new LinkedHashSet<>();
            for (int earlier = i - 1; earlier >= 0; earlier--) {
                if (due.get(earlier).to() != due.get(earlier + 1).to()) {
                    sources.add(source);
                }
                source = StepPaths.before(due.get(earlier).action(), source);
            }
            sources.add(source);
            JsonPath target = due.subList(i + 1, due.size()).stream()
                    .reduce(
                            StepPaths.target(action),
                            (path, later) -> StepPaths.after(later.action(), path),
                            (first, second) -> second);
            nodes.add(step(action, sources, target, Member.of("", field.type()).at(target)));
        }
        nodes.add(
                "Set Members in " + variable.struct() + ": SchemaVersion = " + to + ". Connect Value to ReturnValue.");
        return nodes;
    }

    private static String step(Step.Action action, Set<JsonPath> sources, JsonPath target, @Nullable Member member) {
        if (member == null) {
            return "Nothing to build for \"" + action + "\": today's struct doesn't have " + target + ".";
        }
        String loop =
                target.hasWildcard() ? "For Each Loop over each * of " + target + ", in Value and in Raw alike: " : "";
        String store = "Set Members: " + target + " = ";
        String stored = sources.stream().map(JsonPath::toString).collect(Collectors.joining(", or in older saves "));
        if (action instanceof Step.Set set) {
            return loop + (set.ifMissing() ? "Branch on Raw > Has Field " + stored + ". If false, " : "") + store
                    + set.value() + ".";
        }
        if (action instanceof Step.Replace replace) {
            return loop + "Switch on the value of " + target + ", and " + store + "the new value, for each pair in "
                    + replace.values() + ".";
        }
        String read = "Branch on Raw > Has Field " + stored + ", with a Get Object Field for each dot. If true, ";
        if (action instanceof Step.Convert convert) {
            String rounding = switch (Objects.requireNonNullElse(convert.round(), Step.Rounding.TRUNC)) {
                case NEAREST -> "Round";
                case FLOOR -> "Floor";
                case CEIL -> "Ceil";
                case TRUNC -> "Truncate";
            };
            return loop + read + getter(Objects.requireNonNullElse(convert.from(), Scalar.DOUBLE)) + " > "
                    + (convert.type().isInteger() ? rounding : "convert to " + convert.type()) + " > " + store
                    + "the result. In Raw, a member that the struct still has goes by its long name, Name_2_GUID.";
        }
        return loop + read + getter(member.type()) + " > " + store + "the result.";
    }

    private static String getter(Type type) {
        if (type instanceof Type.Sequence) {
            return "Get Array Field";
        }
        if (type instanceof StructType || type instanceof Type.Dictionary) {
            return "Get Object Field > Json Object to Struct";
        }
        if (type == Scalar.BOOL) {
            return "Get Bool Field";
        }
        return type instanceof Scalar scalar && scalar.isNumber() ? "Get Number Field" : "Get String Field";
    }
}
