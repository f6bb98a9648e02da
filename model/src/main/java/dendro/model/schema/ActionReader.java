package dendro.model.schema;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Reads the {@code actions} of a project file. */
final class ActionReader {
    private static final List<Scalar> TYPES = Stream.of(Scalar.values())
            .filter(type -> type != Scalar.ANY && type != Scalar.BYTES)
            .toList();

    private ActionReader() {}

    /** @param scripts gives a script's text by its file's name */
    static List<ActionSpec> read(Section root, UnaryOperator<String> scripts) {
        List<ActionSpec> actions = new ArrayList<>();
        Section listed = root.section("actions");
        for (String name : listed.keys()) {
            Section action = listed.section(name).only(List.of("label", "parameters", "do"));
            List<ActionSpec.Parameter> parameters = parameters(action.section("parameters"));
            Set<String> used = new HashSet<>();
            List<JsonObject> steps = action.sections("do").stream()
                    .map(step -> step(step, parameters, used, scripts))
                    .toList();
            if (steps.isEmpty()) {
                action.error("do", "give \"do\": a list of at least one operation");
            }
            parameters.stream()
                    .filter(parameter -> !used.contains(parameter.name()))
                    .forEach(parameter -> action.section("parameters")
                            .warning(parameter.name(), "no operation uses \"$" + parameter.name() + "\""));
            actions.add(new ActionSpec(name, requireNonNullElse(action.string("label"), name), parameters, steps));
        }
        return List.copyOf(actions);
    }

    private static List<ActionSpec.Parameter> parameters(Section listed) {
        List<ActionSpec.Parameter> parameters = new ArrayList<>();
        for (String name : listed.keys()) {
            if (!name.matches("[A-Za-z_]\\w*") || ActionSpec.BUILT_IN.contains(name)) {
                listed.error(name, "name a parameter with letters, digits and underscores; guid and slot are taken");
            } else if (parameters.stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
                listed.error(name, "another parameter has this name in another letter case; rename one");
            }
            Section details = listed.get(name) instanceof JsonObject
                    ? listed.section(name).only(List.of("type", "default", "min", "max"))
                    : null;
            String typeName =
                    details == null ? listed.string(name) : details.required("type", "such as int32 or string");
            Scalar type = TYPES.stream()
                    .filter(each -> each.toString().equals(typeName))
                    .findFirst()
                    .orElse(null);
            if (type == null && typeName != null) {
                listed.error(
                        name,
                        "unknown type; "
                                + Spelling.hint(
                                        typeName,
                                        TYPES.stream().map(Scalar::toString).toList()));
            }
            parameters.add(
                    details == null
                            ? new ActionSpec.Parameter(name, requireNonNullElse(type, Scalar.STRING), null, null, null)
                            : new ActionSpec.Parameter(
                                    name,
                                    requireNonNullElse(type, Scalar.STRING),
                                    details.get("default"),
                                    details.number("min"),
                                    details.number("max")));
        }
        return parameters;
    }

    private static JsonObject step(
            Section step, List<ActionSpec.Parameter> parameters, Set<String> used, UnaryOperator<String> scripts) {
        JsonObject.Builder members = JsonObject.builder();
        step.keys().forEach(key -> members.add(key, requireNonNull(step.get(key))));
        JsonObject json = members.build();
        String kind = ActionSpec.kindOf(json);
        if (kind == null) {
            step.error("give exactly one of " + String.join(", ", ActionSpec.OPERATIONS.keySet()));
            return json;
        }
        List<String> others = requireNonNull(ActionSpec.OPERATIONS.get(kind));
        step.only(Stream.concat(Stream.of(kind), others.stream()).toList());
        List<String> names = parameters.stream().map(ActionSpec.Parameter::name).toList();
        for (String key : step.keys()) {
            ActionSpec.substitute(requireNonNull(step.get(key)), name -> {
                if (!names.contains(name) && !(kind.equals("append") && ActionSpec.BUILT_IN.contains(name))) {
                    step.error(
                            key,
                            "the action has no parameter " + name
                                    + (names.isEmpty() ? "" : "; " + Spelling.hint(name, names))
                                    + ". For the text itself, write \"$$" + name + "\"");
                }
                used.add(name);
                return null;
            });
        }
        switch (kind) {
            case "give", "take" -> {
                step.required(kind, "an item's id");
                step.string(others.get(1));
                if (kind.equals("give")) {
                    step.required("into", "a container's role, such as Container.Backpack");
                }
                requireNumber(step, "count", parameters, true);
            }
            case "spawn" -> {
                step.required(kind, "a spawn's name");
                step.string("zone");
            }
            case "script" -> {
                step.path(kind, step.required(kind, "a field, such as metadata"));
                return withSource(step, json, scripts);
            }
            default -> {
                step.path(kind, step.required(kind, "a path, such as metadata.gold"));
                step.string("matching");
                if (others.contains("value") && step.get("value") == null) {
                    step.error("value", "give \"value\"");
                } else if (kind.equals("add")) {
                    requireNumber(step, "value", parameters, false);
                }
            }
        }
        return json;
    }

    private static JsonObject withSource(Section step, JsonObject json, UnaryOperator<String> scripts) {
        String file = step.required("file", "the script's file");
        try {
            return file == null ? json : json.with("source", new JsonString(scripts.apply(file)));
        } catch (DendroException e) {
            step.error("file", String.valueOf(e.getMessage()));
            return json;
        }
    }

    private static void requireNumber(Section step, String key, List<ActionSpec.Parameter> parameters, boolean count) {
        Json value = step.get(key);
        if (value instanceof JsonString text && text.value().startsWith("$")) {
            parameters.stream()
                    .filter(parameter -> text.value().equals("$" + parameter.name())
                            && !(count
                                    ? parameter.type().isInteger()
                                    : parameter.type().isNumber()))
                    .forEach(parameter -> step.error(
                            key,
                            parameter.name() + " is of the type " + parameter.type() + ", but this needs a "
                                    + (count ? "whole " : "") + "number"));
        } else if (count) {
            step.version(key, 1);
        } else {
            step.number(key);
        }
    }
}
