package dendro.model.bulk;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.game.StackMoves;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.migration.SaveGameDefaults;
import java.util.Set;
import java.util.stream.IntStream;

/** Adds an element to the end of each array that a path matches. */
record Appending(JsonPath path, Json element) {
    private static final JsonString GUID = new JsonString("$guid");
    private static final JsonString SLOT = new JsonString("$slot");

    Edited applyTo(Change change, Checker checker) {
        Json root = SaveGameDefaults.filled(change.save(), checker.project());
        Set<JsonPath> arrays = path.hasWildcard() ? path.matches(root).keySet() : Set.of(path);
        if (arrays.isEmpty()) {
            throw new DendroException(path + " matches nothing in " + change.key());
        }
        Edited edited = new Edited(change, null, null);
        for (JsonPath array : arrays) {
            Json neighbours = requireNonNullElse(array.get(root), JsonArray.EMPTY);
            if (!(neighbours instanceof JsonArray elements)) {
                throw new DendroException(array + " is not an array");
            }
            edited = Edit.insert(array, null, filled(element, JsonPath.ROOT, elements))
                    .applyTo(edited.change(), checker);
        }
        return edited;
    }

    private static Json filled(Json value, JsonPath at, JsonArray neighbours) {
        if (value.equals(GUID)) {
            return new JsonString(StackMoves.freshId());
        } else if (value.equals(SLOT)) {
            return IntStream.iterate(0, n -> n + 1)
                    .mapToObj(JsonNumber::of)
                    .filter(slot ->
                            neighbours.elements().stream().noneMatch(neighbour -> slot.sameValue(at.get(neighbour))))
                    .findFirst()
                    .orElseThrow();
        }
        return JsonPath.ROOT
                .then(new JsonPath.Wildcard(false))
                .transform(value, (child, old) -> filled(old, at.resolve(child), neighbours));
    }
}
