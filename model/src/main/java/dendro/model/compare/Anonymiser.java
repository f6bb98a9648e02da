package dendro.model.compare;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;

/** Takes what names a player out of a character. */
@Internal
public final class Anonymiser {
    public static final String NAME = "Anonymous";

    /** A shorter id, such as 000, may well be some other value too. */
    private static final int SHORTEST_ID = 8;

    private Anonymiser() {}

    /**
     * The character with new ids and another name, also where its data repeats them. A name that is a value of an enum
     * stays there, since the save would no longer load. Members that aren't Redwood's are left out.
     */
    public static Save of(Save save, Checker checker) {
        if (save.key().kind() != Kind.CHARACTER) {
            throw new DendroException(
                    "Only a character can be anonymised. Leave out " + save.key() + ", or don't anonymise");
        }
        JsonObject root = (JsonObject) save.value(JsonPath.ROOT);
        String id = UUID.randomUUID().toString();
        String player = UUID.randomUUID().toString();
        Map<String, String> swaps = new LinkedHashMap<>();
        Map.of("id", id, "characterId", id, "playerId", player).forEach((member, other) -> {
            String old = root.string(member);
            if (old != null && old.length() >= SHORTEST_ID) {
                swaps.put("(?i)" + Pattern.quote(old), other);
            }
        });
        if (!save.name().isBlank()) {
            swaps.put("(?<![\\p{L}\\p{N}_./-])" + Pattern.quote(save.name()) + "(?![\\p{L}\\p{N}_/-]|\\.\\w)", NAME);
        }
        JsonObject.Builder built = JsonObject.builder();
        root.toMap().forEach((member, value) -> {
            switch (member) {
                case "id", "characterId" -> built.add(member, id);
                case "playerId" -> built.add(member, player);
                case "name" -> built.add(member, NAME);
                case "createdAt", "updatedAt", "archivedAt" -> built.add(member, value);
                default -> {
                    if (Kind.CHARACTER.field(member) != null || member.matches("lastLocation|redwoodData")) {
                        built.add(member, swapped(value, swaps));
                    }
                }
            }
        });
        Json result = built.build();
        for (Problem problem : checker.check(save.with(Document.of(result))).problems()) {
            if (problem.isError()
                    && problem.path().get(root) instanceof JsonString original
                    && problem.path().size() > 1) {
                result = problem.path().replace(result, original);
            }
        }
        return new Save(save.key().withId(id), save.document().withRoot(result), save.origin());
    }

    private static Json swapped(Json value, Map<String, String> swaps) {
        if (value instanceof JsonObject object) {
            JsonObject.Builder built = JsonObject.builder();
            for (int i = 0; i < object.size(); i++) {
                built.add(swapped(object.key(i), swaps), swapped(object.value(i), swaps));
            }
            return built.build();
        } else if (value instanceof JsonArray array) {
            return JsonArray.of(array.elements().stream()
                    .map(element -> swapped(element, swaps))
                    .toList());
        }
        return value instanceof JsonString text ? new JsonString(swapped(text.value(), swaps)) : value;
    }

    private static String swapped(String text, Map<String, String> swaps) {
        String result = text;
        for (Map.Entry<String, String> swap : swaps.entrySet()) {
            result = result.replaceAll(swap.getKey(), swap.getValue());
        }
        return result;
    }
}
