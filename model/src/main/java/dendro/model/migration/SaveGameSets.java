package dendro.model.migration;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonPath;
import dendro.model.schema.Member;
import dendro.model.schema.SaveGameSpecs;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import java.util.Set;
import java.util.TreeSet;

/** A merge or a step can give a set an element that it has. The set then has it once. */
@Internal
public final class SaveGameSets {
    private SaveGameSets() {}

    /** @param root a new tree for the document; returned as it is unless that is a SaveGame */
    public static Json withoutRepeats(Json root, Document document, SaveGameSpecs specs) {
        SaveGame game = SaveGame.of(document);
        return game == null
                ? root
                : JsonPath.of(SaveGame.DATA)
                        .transform(
                                root,
                                (at, data) ->
                                        withoutRepeats(data, specs.spec(game).type()));
    }

    private static Json withoutRepeats(Json value, Type type) {
        if (!value.isContainer() || type instanceof Scalar) {
            return value;
        }
        if (type instanceof Type.Sequence set && set.unique() && value instanceof JsonArray elements) {
            Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
            return JsonArray.of(elements.elements().stream()
                    .filter(each -> seen.add(each.toString()))
                    .toList());
        }
        return JsonPath.ROOT.then(new JsonPath.Wildcard(true)).transform(value, (at, child) -> {
            Member member = type.child(at.segments().get(0));
            return member == null ? child : withoutRepeats(child, member.type());
        });
    }
}
