package dendro.model.json;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** RFC 6902. Its pointers match letter case exactly. Values that it doesn't touch keep their order and spelling. */
public final class JsonPatch {
    private static final Pattern INDEX = Pattern.compile("0|[1-9][0-9]{0,8}");
    private static final Pattern BAD_ESCAPE = Pattern.compile("~(?![01])");

    private final List<Operation> operations;

    private record Operation(String op, List<String> path, List<String> from, Json value, String label) {}

    private JsonPatch(List<Operation> operations) {
        this.operations = operations;
    }

    /** @throws DendroException if this is not a well-formed patch */
    public static JsonPatch of(Json patch) {
        if (!(patch instanceof JsonArray array)) {
            throw new DendroException("A JSON Patch is an array of operations, not " + patch.brief());
        }
        List<Operation> operations = new ArrayList<>();
        for (Json operation : array) {
            operations.add(operation(operation, "Operation " + operations.size()));
        }
        return new JsonPatch(operations);
    }

    /** The top-level members that this writes inside of, as opposed to replacing them whole. */
    public Set<String> entered() {
        return operations.stream()
                .filter(operation -> operation.path.size() > 1 && !operation.op.equals("test"))
                .map(operation -> operation.path.get(0))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** @throws DendroException naming the operation that fails; then none of them applies */
    public Json apply(Json root) {
        Json result = root;
        for (Operation operation : operations) {
            try {
                result = apply(operation, result);
            } catch (DendroException e) {
                throw new DendroException(operation.label + " fails: " + e.getMessage(), e);
            }
        }
        return result;
    }

    private static Operation operation(Json json, String label) {
        if (!(json instanceof JsonObject object)) {
            throw new DendroException(label + " is not an object");
        }
        String op = text(object, "op", label);
        if (!Set.of("add", "remove", "replace", "move", "copy", "test").contains(op)) {
            throw new DendroException(label + " has the unknown op " + Layout.quote(op));
        }
        Json value = object.toMap().get("value");
        if (value == null && Set.of("add", "replace", "test").contains(op)) {
            throw new DendroException(label + " needs \"value\"");
        }
        String path = text(object, "path", label);
        List<String> from =
                op.equals("move") || op.equals("copy") ? pointer(text(object, "from", label), label) : List.of();
        return new Operation(
                op,
                pointer(path, label),
                from,
                value == null ? JsonNull.NULL : value,
                label + " (" + op + " " + path + ")");
    }

    private static String text(JsonObject operation, String key, String label) {
        if (operation.toMap().get(key) instanceof JsonString string) {
            return string.value();
        }
        throw new DendroException(label + " needs \"" + key + "\" as a string");
    }

    private static List<String> pointer(String text, String label) {
        if ((!text.isEmpty() && !text.startsWith("/"))
                || BAD_ESCAPE.matcher(text).find()) {
            throw new DendroException(label + ": " + Layout.quote(text) + " is not a JSON Pointer like /metadata/gold");
        }
        return Arrays.stream(text.split("/", -1))
                .skip(1)
                .map(token -> token.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    private static Json apply(Operation operation, Json root) {
        List<String> path = operation.path;
        return switch (operation.op) {
            case "add" -> add(root, path, operation.value);
            case "remove" -> remove(root, path);
            case "replace" -> resolve(root, path).replace(root, operation.value);
            case "copy" -> add(root, path, get(root, operation.from));
            case "move" -> move(root, operation.from, path);
            default -> {
                if (!get(root, path).sameValue(operation.value)) {
                    throw new DendroException(
                            "the value is " + get(root, path).brief() + ", not " + operation.value.brief());
                }
                yield root;
            }
        };
    }

    private static Json move(Json root, List<String> from, List<String> to) {
        Json value = get(root, from);
        if (from.equals(to)) {
            return root;
        }
        if (to.size() > from.size() && to.subList(0, from.size()).equals(from)) {
            throw new DendroException("a value can't move into itself");
        }
        return add(remove(root, from), to, value);
    }

    private static Json add(Json root, List<String> path, Json value) {
        if (path.isEmpty()) {
            return value;
        }
        String token = path.get(path.size() - 1);
        return resolve(root, path.subList(0, path.size() - 1)).transform(root, (at, parent) -> {
            if (parent instanceof JsonObject object) {
                int index = object.exactIndexOf(token);
                return index < 0 ? object.inserting(object.size(), token, value) : object.with(index, value);
            }
            if (parent instanceof JsonArray array) {
                return array.inserting(token.equals("-") ? array.size() : index(token, array.size() + 1), value);
            }
            throw new DendroException(at + " is not an object or an array");
        });
    }

    private static Json remove(Json root, List<String> path) {
        JsonPath target = resolve(root, path);
        if (target.isRoot()) {
            throw new DendroException("the whole document can't be removed");
        }
        return target.parent().transform(root, (at, parent) -> {
            int index = target.last().indexIn(parent);
            return parent instanceof JsonObject object ? object.without(index) : ((JsonArray) parent).without(index);
        });
    }

    private static Json get(Json root, List<String> path) {
        return requireNonNull(resolve(root, path).get(root));
    }

    private static JsonPath resolve(Json root, List<String> tokens) {
        JsonPath path = JsonPath.ROOT;
        for (String token : tokens) {
            Json parent = path.get(root);
            if (parent instanceof JsonArray array) {
                path = path.index(index(token, array.size()));
            } else if (parent instanceof JsonObject object && object.exactIndexOf(token) >= 0) {
                path = path.key(token);
            } else {
                throw new DendroException("there is no " + path.key(token) + " (pointers match letter case exactly)");
            }
        }
        return path;
    }

    private static int index(String token, int limit) {
        if (!INDEX.matcher(token).matches() || Integer.parseInt(token) >= limit) {
            throw new DendroException(Layout.quote(token) + " is not an index within the array");
        }
        return Integer.parseInt(token);
    }
}
