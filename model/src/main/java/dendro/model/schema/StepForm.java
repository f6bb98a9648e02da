package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import java.util.Arrays;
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
            new Input("path", "Member", Format.PATH, "a path inside the field, such as stats.gold or slots[*].count");
    private static final Input ON_ROLLBACK = new Input(
            "onRollback",
            "On rollback",
            Format.CHOICE,
            "keep, if the older build has the new value too; mapBack, if the value is only renamed",
            List.of("keep", "mapBack"));
    private static final List<Input> KEYING = List.of(
            PATH,
            new Input("key", "Key member", Format.ELEMENT_MEMBER, "the member of an element that is the map's key"),
            new Input(
                    "value",
                    "Value member",
                    Format.ELEMENT_MEMBER,
                    "optional: the member that is the map's value; otherwise the whole element is"),
            new Input("keyInValue", "Key in value", Format.FLAG, "the map's values have the key member too"),
            scalar("keyType", "Key type", "optional: the key member's type, if it is a number"));

    public static final List<StepForm> FIELD_STEPS = List.of(
            new StepForm(
                    "rename",
                    "Renames a member in place.",
                    List.of(PATH, new Input("newName", "New name", Format.NEW_NAME, "the member's new name"))),
            new StepForm(
                    "move",
                    "Moves a member to another parent, or to another field of the character.",
                    List.of(
                            PATH,
                            new Input(
                                    "toField",
                                    "To field",
                                    Format.CHOICE,
                                    "optional: another field of the same character",
                                    Kind.CHARACTER.fields()),
                            new Input(
                                    "toVersion",
                                    "At its version",
                                    Format.JSON,
                                    "the other field's version in this release"),
                            new Input("newPath", "New path", Format.NEW_PATH, "the member's new path"))),
            new StepForm("remove", "Drops a value on purpose.", List.of(PATH)),
            new StepForm(
                    "set",
                    "Writes a constant.",
                    List.of(
                            PATH,
                            new Input("value", "Value", Format.JSON, "the value, as JSON"),
                            new Input("ifMissing", "If missing", Format.FLAG, "only where there is no value yet"))),
            new StepForm(
                    "replace",
                    "Maps old values to new ones.",
                    List.of(
                            PATH,
                            new Input(
                                    "values",
                                    "Values",
                                    Format.PAIRS,
                                    "old and new values, such as {\"Wizard\": \"Mage\"}"),
                            ON_ROLLBACK)),
            new StepForm(
                    "convert",
                    "Changes a scalar's type.",
                    List.of(
                            PATH,
                            scalar("type", "New type", "the new type, such as int32 or string"),
                            new Input(
                                    "round",
                                    "Rounding",
                                    Format.CHOICE,
                                    "nearest, floor, ceil or trunc; without it a fraction fails",
                                    List.of("nearest", "floor", "ceil", "trunc")),
                            scalar("from", "Old type", "optional: the type that a rollback converts back to"))),
            new StepForm("toMap", "Turns an array into a map, by a key member.", KEYING),
            new StepForm("toArray", "Turns a map into an array, with each key as a member.", KEYING),
            new StepForm(
                    "script",
                    "Calls migrate(data, raw, save) in JavaScript.",
                    List.of(new Input(
                            "file", "Script file", Format.TEXT, "the script's path, relative to dendro.json"))));

    public static final List<StepForm> WORLD_STEPS = List.of(
            renaming("replaceType", "Changes items' typeId.", "type"),
            new StepForm(
                    "removeType",
                    "Deletes the items of a type.",
                    List.of(new Input("type", "Type", Format.TEXT, "the retired type"))),
            renaming("renameId", "Renames an item and every ref to it.", "id"),
            renaming("renameMap", "Renames a map's file and every location in it.", "name"),
            new StepForm(
                    "replaceItem",
                    "Renames an item id in every container.",
                    List.of(
                            new Input("old", "Old item id", Format.ITEM, "the retired item id"),
                            new Input("new", "New item id", Format.ITEM, "the item id that takes its place"),
                            ON_ROLLBACK)),
            renaming("replaceClass", "Replaces a class in every path, and as the class of SaveGames.", "class path"),
            renaming("replaceAsset", "Replaces a moved or renamed asset in every path.", "asset path"));

    /** What an input holds, which decides its control and its suggestions. */
    public enum Format {
        TEXT,
        JSON,
        FLAG,
        /** One of {@link Input#choices}. */
        CHOICE,
        /** A path in the field as the step finds it. */
        PATH,
        /** A path in today's struct. */
        NEW_PATH,
        NEW_NAME,
        /** A member of the elements at the step's path. */
        ELEMENT_MEMBER,
        /** An object of old and new values. */
        PAIRS,
        /** An item id of the catalog. */
        ITEM
    }

    public record Input(String key, String label, Format format, String meaning, List<String> choices) {
        Input(String key, String label, Format format, String meaning) {
            this(key, label, format, meaning, List.of());
        }
    }

    private static Input scalar(String key, String label, String meaning) {
        return new Input(
                key,
                label,
                Format.CHOICE,
                meaning,
                Arrays.stream(Scalar.values())
                        .filter(type -> type != Scalar.ANY)
                        .map(Scalar::toString)
                        .toList());
    }

    private static StepForm renaming(String kind, String purpose, String noun) {
        return new StepForm(
                kind,
                purpose,
                List.of(
                        new Input("old", "Old " + noun, Format.TEXT, "the retired " + noun),
                        new Input("new", "New " + noun, Format.TEXT, "the " + noun + " that takes its place")));
    }

    /** A step of this kind, with whatever an existing one has that still applies. */
    public JsonObject convert(JsonObject step) {
        JsonObject.Builder converted = JsonObject.builder()
                .add("to", Objects.requireNonNullElse(step.get("to"), JsonNumber.of(1)))
                .add("step", kind);
        inputs.forEach(input -> {
            Json value = step.get(input.key);
            if (value != null) {
                converted.add(input.key, value);
            }
        });
        return converted.build();
    }

    /** A step as it is written, in a few words. It may be incomplete. */
    public static String describe(JsonObject step) {
        String words = Stream.of(
                        "path", "file", "old", "newName", "toField", "newPath", "new", "type", "key", "value", "values")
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
            step.error("this step is empty; give \"to\" and \"step\", or remove it");
            return null;
        }
        if (step.get("to") == null) {
            step.error("to", "give \"to\": the version that this step leads to");
        }
        String kind = step.required("step", "one of " + String.join(", ", kinds));
        if (kind == null || !kinds.contains(kind)) {
            if (kind != null) {
                step.error("step", "unknown step " + new JsonString(kind) + "; " + Spelling.hint(kind, kinds));
            }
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
        return input(key).meaning;
    }

    /** The choice that a step makes; null if it makes none, or after noting that it is unknown. */
    @Nullable
    String choice(Section step, String key) {
        String given = step.string(key);
        List<String> choices = input(key).choices;
        if (given != null && !choices.contains(given)) {
            String noun = key.equals("type")
                    ? "type " + new JsonString(given) + " for " + kind
                    : "value " + new JsonString(given);
            step.error(key, "unknown " + noun + "; " + Spelling.hint(given, choices));
            return null;
        }
        return given;
    }

    Step.@Nullable OnRollback onRollback(Section step) {
        String choice = choice(step, ON_ROLLBACK.key);
        if (choice == null) {
            return null;
        }
        return choice.equals("keep") ? Step.OnRollback.KEEP : Step.OnRollback.MAP_BACK;
    }

    private Input input(String key) {
        return inputs.stream()
                .filter(input -> input.key.equals(key))
                .findFirst()
                .orElseThrow();
    }
}
