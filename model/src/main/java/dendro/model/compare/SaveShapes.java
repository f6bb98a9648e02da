package dendro.model.compare;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.game.LastLocation;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import java.util.List;
import java.util.stream.Stream;

/** Converts between a save's shape in a file and its shape on a realm. */
@Internal
public final class SaveShapes {

    private static final JsonString NEVER = new JsonString("0001.01.01-00.00.00");

    private static final JsonString EMPTY = new JsonString("");

    private SaveShapes() {}

    /**
     * One save with the members that every store has taken from another, wherever its own shape keeps them. A member
     * that is null in one and missing in the other stays as it is.
     */
    public static JsonObject taking(Save own, Save other) {
        JsonObject result = RealmShape.root(own.document());
        for (String member : portable(own.key().kind())) {
            JsonPath here = where(own, member);
            Json value = member.equals("lastLocation") ? location(other) : value(other, member);
            Json had = member.equals("lastLocation") ? location(own) : value(own, member);
            if (!value.equals(had)) {
                result = put(result, here, value);
            }
        }
        return result;
    }

    /** A character as the game saves it to a file, starting where it stood. A file keeps its text. */
    public static Document characterFile(Save save, String id) {
        JsonObject from = (JsonObject) save.value(JsonPath.ROOT);
        JsonString name = new JsonString(id);
        JsonObject root = from;
        Json location = location(save);
        if (save.origin().onRealm()) {
            JsonObject.Builder built = JsonObject.builder()
                    .add("playerId", requireNonNullElse(from.string("playerId"), ""))
                    .add("characterId", id);
            if (location instanceof JsonObject) {
                built.add("lastLocation", location);
            }
            Kind.CHARACTER.fields().stream()
                    .filter(field -> value(save, field) != JsonNull.NULL)
                    .forEach(field -> built.add(field, value(save, field)));
            built.add("id", id);
            Stream.of("updatedAt", "createdAt")
                    .forEach(time -> built.add(time, requireNonNullElse(from.string(time), NEVER.value())));
            root = built.add("name", save.name())
                    .add("archivedAt", JsonNull.NULL)
                    .build();
        }
        root = (JsonObject) JsonPath.of("characterId").replace(root.with("id", name), name);
        // From a file the game takes a location only here, and only without a zone. A spawn's name would win over it.
        if (location instanceof JsonObject place) {
            root = put(root, LastLocation.LOADED, LastLocation.standing(place, false));
        }
        return save.origin().onRealm() ? asUnrealWrites(root) : save.document().withRoot(root);
    }

    /** A save that isn't there yet, in the shape of its key's store. */
    public static JsonObject created(Key key, boolean onRealm, Save from) {
        JsonObject.Builder root = JsonObject.builder();
        if (key.kind() == Kind.CHARACTER || key.kind() == Kind.ITEM) {
            root.add("id", key.id());
        }
        if (onRealm && key.kind() != Kind.CHARACTER) {
            root.add("zoneName", key.zone());
        }
        if (onRealm && key.kind() == Kind.ITEM) {
            root.add("destroyed", false);
        }
        return taking(new Save(key, Document.of(root.build()), new Origin("", null, -1, false, null, onRealm)), from);
    }

    /** An item of a map's {@code persistentItems}, in the shape that the game loads from {@code items}. */
    public static JsonObject loadableItem(Save save) {
        JsonObject stored = RealmShape.root(save.document());
        JsonObject state = JsonObject.builder()
                .add("id", save.itemId())
                .add("typeId", requireNonNullElse(save.typeId(), ""))
                .add("destroyed", false)
                .add("zoneName", "")
                .build();
        JsonObject movement =
                JsonObject.EMPTY.with("transform", requireNonNullElse(stored.loaded("transform"), JsonObject.EMPTY));
        return stored.without("id")
                .without("typeId")
                .without("transform")
                .inserting(0, "state", state)
                .inserting(1, "movement", movement);
    }

    /** A save as a file by itself: a character's, or a map with only it. */
    public static Document loneFile(Save save, String id) {
        Json data = value(save, "data");
        return switch (save.key().kind()) {
            case CHARACTER -> characterFile(save, id);
            case ITEM ->
                asUnrealWrites(JsonObject.EMPTY.with(
                        "persistentItems", JsonArray.of(List.of(created(save.key(), false, save)))));
            case ZONE -> asUnrealWrites(JsonObject.EMPTY.with("zoneData", data));
            case SAVEGAME, BLOB ->
                throw new DendroException(save.key() + " is a file of its own, and not JSON. Export it instead");
            case WORLD, PLAYER, GLOBAL -> asUnrealWrites(JsonObject.EMPTY.with("data", data));
        };
    }

    /** ASCII, or UTF-16 with its mark. */
    public static Document asUnrealWrites(JsonObject root) {
        Document text = Document.of(root);
        return text.withEncoding(text.text().chars().allMatch(c -> c < 0x80) ? Encoding.ASCII : Encoding.UTF_16LE);
    }

    private static List<String> portable(Kind kind) {
        return switch (kind) {
            case CHARACTER ->
                Stream.concat(Stream.of("playerId", "name", "archivedAt", "lastLocation"), kind.fields().stream())
                        .toList();
            case ITEM -> List.of("typeId", "transform", "data");
            default -> List.of("data");
        };
    }

    private static JsonPath where(Save save, String member) {
        return switch (member) {
            case "lastLocation" -> save.origin().onRealm() ? LastLocation.LOADED : LastLocation.WRITTEN;
            case "typeId" -> save.identityPath(member);
            case "transform" ->
                JsonPath.of("movement").get(save.root()) != null
                        ? JsonPath.of("movement").key(member)
                        : JsonPath.of(member);
            default -> JsonPath.of(member);
        };
    }

    private static Json value(Save save, String member) {
        Json value = requireNonNullElse(where(save, member).get(save.root()), JsonNull.NULL);
        return member.equals("archivedAt") && (value.equals(NEVER) || value.equals(EMPTY)) ? JsonNull.NULL : value;
    }

    /** A copy that has never been played has its location only where the game reads it. */
    private static Json location(Save save) {
        return Stream.of(LastLocation.WRITTEN, LastLocation.LOADED)
                .flatMap(path -> Stream.ofNullable(path.get(save.root())))
                .findFirst()
                .orElse(JsonNull.NULL);
    }

    private static JsonObject put(JsonObject root, JsonPath path, Json value) {
        String name = requireNonNull(path.head(1).lastName());
        return root.with(
                name,
                path.size() == 1
                        ? value
                        : put(
                                root.get(name) instanceof JsonObject inner ? inner : JsonObject.EMPTY,
                                path.from(1),
                                value));
    }
}
