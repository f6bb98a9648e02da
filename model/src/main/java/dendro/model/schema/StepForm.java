package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one kind of step has in the project file, besides {@code to} and {@code step}.
 *
 * @param purpose what it does, in a sentence
 */
@Internal
public record StepForm(String kind, String purpose, List<Input> inputs) {
    private static final Input PATH =
            new Input("path", Format.TEXT, "a path inside the field, such as stats.gold or slots[*].count");

    public static final List<StepForm> FIELD_STEPS = List.of(
            new StepForm(
                    "rename",
                    "Renames a member in place.",
                    List.of(PATH, new Input("newName", Format.TEXT, "the member's new name"))),
            new StepForm(
                    "move",
                    "Moves a member to another parent.",
                    List.of(PATH, new Input("newPath", Format.TEXT, "the member's new path"))),
            new StepForm("remove", "Drops a value on purpose.", List.of(PATH)),
            new StepForm(
                    "set",
                    "Writes a constant.",
                    List.of(
                            PATH,
                            new Input("value", Format.JSON, "the value, as JSON"),
                            new Input("ifMissing", Format.FLAG, "only where there is no value yet"))),
            new StepForm(
                    "replace",
                    "Maps old values to new ones.",
                    List.of(
                            PATH,
                            new Input("values", Format.JSON, "old and new values, such as {\"Wizard\": \"Mage\"}"))),
            new StepForm(
                    "convert",
                    "Changes a scalar's type.",
                    List.of(
                            PATH,
                            new Input("type", Format.TEXT, "the new type, such as int32 or string"),
                            new Input(
                                    "round",
                                    Format.TEXT,
                                    "nearest, floor, ceil or trunc; without it a fraction fails"))),
            new StepForm(
                    "script",
                    "Calls migrate(data, raw) in JavaScript.",
                    List.of(new Input("file", Format.TEXT, "the script's path, relative to dendro.json"))));

    public static final List<StepForm> WORLD_STEPS = List.of(
            renaming("replaceType", "Changes items' typeId.", "type"),
            new StepForm(
                    "removeType",
                    "Deletes the items of a type.",
                    List.of(new Input("type", Format.TEXT, "the retired type"))),
            renaming("renameId", "Renames an item and every ref to it.", "id"),
            renaming("renameMap", "Renames a map's file and every location in it.", "name"));

    public enum Format {
        TEXT,
        JSON,
        FLAG
    }

    public record Input(String key, Format format, String meaning) {}

    private static StepForm renaming(String kind, String purpose, String noun) {
        return new StepForm(
                kind,
                purpose,
                List.of(
                        new Input("old", Format.TEXT, "the retired " + noun),
                        new Input("new", Format.TEXT, "the " + noun + " that takes its place")));
    }

    /** A step of this kind, with whatever an existing one has that still applies. */
    public JsonObject convert(JsonObject step) {
        JsonObject.Builder converted = JsonObject.builder()
                .add("to", Objects.requireNonNullElse(step.get("to"), JsonNumber.of(1)))
                .add("step", kind);
        inputs.forEach(
                input -> Stream.ofNullable(step.get(input.key)).forEach(value -> converted.add(input.key, value)));
        return converted.build();
    }

    /** A step as it is written, in a few words. It may be incomplete. */
    public static String describe(JsonObject step) {
        String words = Stream.of("path", "file", "old", "newName", "newPath", "new", "type", "value", "values")
                .flatMap(key -> Stream.ofNullable(step.get(key))
                        .map(value -> value instanceof JsonString text && !key.equals("value")
                                ? text.value()
                                : value.brief()))
                .collect(Collectors.joining(" → "));
        return (Objects.requireNonNullElse(step.string("step"), "(empty)") + " " + words).strip();
    }

    /** The form that a step's section names, after checking what all steps share; null if it names none. */
    static @Nullable StepForm of(Section step, List<StepForm> forms) {
        List<String> kinds = forms.stream().map(StepForm::kind).toList();
        if (step.keys().isEmpty()) {
            step.mistake("this step is empty; give \"to\" and \"step\", or remove it");
            return null;
        }
        if (step.get("to") == null) {
            step.mistake("to", "give \"to\": the version that this step leads to");
        }
        String kind = step.required("step", "one of " + String.join(", ", kinds));
        if (kind == null || !kinds.contains(kind)) {
            Stream.ofNullable(kind)
                    .forEach(unknown -> step.mistake(
                            "step", "unknown step " + new JsonString(unknown) + "; " + Spelling.hint(unknown, kinds)));
            return null;
        }
        StepForm form = forms.get(kinds.indexOf(kind));
        step.only(Stream.concat(Stream.of("to", "step"), form.inputs.stream().map(Input::key))
                .toList());
        return form;
    }

    /** A string that this kind of step needs; null after noting that it is missing. */
    @Nullable
    String required(Section step, String key) {
        return step.required(key, meaning(key));
    }

    String meaning(String key) {
        return inputs.stream()
                .filter(input -> input.key.equals(key))
                .findFirst()
                .orElseThrow()
                .meaning;
    }
}
