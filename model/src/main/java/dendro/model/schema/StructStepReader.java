package dendro.model.schema;

import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Reads {@code structMigrations}, and gives each field a step for every place where it uses the struct. Within a
 * version, the field's own steps run first, then those of outer structs, then those of inner ones.
 */
final class StructStepReader {
    private final List<FieldSpec> fields;
    private final Map<String, List<Placed>> byField = new HashMap<>();

    /** @param place where the struct lies in today's type of the field */
    private record Placed(Step step, JsonPath place) {}

    private StructStepReader(List<FieldSpec> fields) {
        this.fields = fields;
    }

    static List<FieldSpec> addTo(List<FieldSpec> fields, Section root, UnaryOperator<String> scripts) {
        StructStepReader reader = new StructStepReader(fields);
        Section chains = root.section(ProjectFile.STRUCT_STEPS)
                .only(List.copyOf(root.section("structs").keys()));
        for (String struct : chains.keys()) {
            List<Section> steps = chains.sections(struct);
            for (int i = 0; i < steps.size(); i++) {
                reader.read(struct, steps.get(i), i, scripts);
            }
        }
        return fields.stream().map(reader::withStructSteps).toList();
    }

    private void read(String struct, Section step, int index, UnaryOperator<String> scripts) {
        StepForm form = StepForm.of(step, StepForm.FIELD_STEPS);
        Step.Action action = form == null ? null : StepReader.action(step, form, scripts);
        if (action instanceof Step.MoveToField) {
            step.error("toField", "a struct's step can't move a value to another field; make this a step of the field");
            return;
        }
        if (step.get("to") instanceof JsonObject) {
            step.section("to").only(fields.stream().map(FieldSpec::shortName).toList());
        }
        for (FieldSpec field : fields) {
            List<JsonPath> places = StructPlaces.of(struct, field.type());
            if (places.size() > StructPlaces.MOST_PLACES) {
                step.error(field.shortName() + " uses " + struct + " in more than " + StructPlaces.MOST_PLACES
                        + " places; give the field a script instead");
            } else if (action != null && !places.isEmpty()) {
                Step own = new Step(index, version(step, struct, field), action, struct);
                places.forEach(place -> byField.computeIfAbsent(field.name(), unused -> new ArrayList<>())
                        .add(new Placed(own, place)));
            }
        }
    }

    /** The version of a field that the step leads to; 0 if the field doesn't get the step. */
    private static int version(Section step, String struct, FieldSpec field) {
        String name = field.shortName();
        boolean byField = step.get("to") instanceof JsonObject;
        if (byField && step.section("to").get(name) == null) {
            step.warning(
                    "to",
                    name + " uses " + struct
                            + " too, but doesn't get this step; add the field's version to \"to\", or 0 if its saves don't need the step");
        }
        int to = byField ? step.section("to").version(name, 0) : step.version("to", 1);
        if (to > field.latestFor(null)) {
            step.warning(
                    "to",
                    "to is " + to + " but the latest of " + name + " is " + field.latestFor(null)
                            + ", so this step doesn't run there yet; raise latest in the build that ships it");
        }
        return to;
    }

    private FieldSpec withStructSteps(FieldSpec field) {
        List<Placed> all = new ArrayList<>(byField.getOrDefault(field.name(), List.of()));
        if (all.isEmpty()) {
            return field;
        }
        all.removeIf(placed -> placed.step.to() == 0);
        all.sort(Comparator.comparingInt(placed -> placed.place.size()));
        all.addAll(
                0,
                field.steps().stream()
                        .map(step -> new Placed(step, JsonPath.ROOT))
                        .toList());
        all.sort(Comparator.comparingInt(placed -> placed.step.to()));
        // A later step may have renamed or moved what holds the struct, so each place is traced back through those.
        Deque<Step> steps = new ArrayDeque<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            Step step = all.get(i).step;
            JsonPath place = all.get(i).place;
            for (Iterator<Step> later = steps.descendingIterator(); later.hasNext(); ) {
                Step next = later.next();
                place = next.to() <= field.latestFor(null) ? StepPaths.before(next.action(), place) : place;
            }
            steps.addFirst(new Step(step.index(), step.to(), step.action().inside(place), step.struct()));
        }
        return new FieldSpec(
                field.name(), field.enabled(), field.latest(), field.type(), List.copyOf(steps), field.heldTo());
    }
}
