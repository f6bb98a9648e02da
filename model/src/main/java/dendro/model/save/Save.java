package dendro.model.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A save as it was read. Its document is also its revision: a write succeeds only while the store still has it. */
public record Save(Key key, Document document, Origin origin) {

    public Save with(Document other) {
        return new Save(key, other, origin);
    }

    /** The top-level object, or null if the save is unreadable. */
    public @Nullable JsonObject root() {
        return document.root() instanceof JsonObject object ? object : null;
    }

    /**
     * The value at a path; for a path with a wildcard, an array of its matches.
     *
     * @throws DendroException if the save is unreadable, or has no such value
     */
    public Json value(JsonPath path) {
        Json root = document.root();
        if (root == null) {
            throw new DendroException(
                    key + " is unreadable: " + requireNonNull(document.error()).getMessage());
        }
        Json value =
                path.hasWildcard() ? JsonArray.of(List.copyOf(path.matches(root).values())) : path.get(root);
        if (value == null) {
            JsonPath lost = IntStream.rangeClosed(1, path.size())
                    .mapToObj(path::head)
                    .filter(start -> start.get(root) == null)
                    .findFirst()
                    .orElse(path);
            throw key.lacks(lost, lost.parent().get(root));
        }
        return value;
    }

    /** What to call it: a character's name, an item's id, or a map's name. */
    public String name() {
        JsonObject root = root();
        String member = key.kind() == Kind.CHARACTER ? "name" : key.kind() == Kind.PLAYER ? "nickname" : null;
        String name = root != null && member != null ? root.string(member) : null;
        return name != null ? name : key.id().isEmpty() ? key.place() : key.id();
    }

    /** The id inside the save, which for a character may differ from its file name. */
    public @Nullable String storedId() {
        return identity("id");
    }

    /**
     * What an item's key calls it: its id, or else a digest of its content. An index would name the next item as soon
     * as this one is deleted.
     */
    @Internal
    public String itemId() {
        String id = storedId();
        return id != null && !id.isEmpty()
                ? id
                : "#"
                        + UUID.nameUUIDFromBytes(String.valueOf(document.root()).getBytes(UTF_8))
                                .toString()
                                .substring(0, 8);
    }

    public @Nullable String typeId() {
        return identity("typeId");
    }

    /** Where {@code id} or {@code typeId} lies: an item in the realm's shape keeps them under {@code state}. */
    public JsonPath identityPath(String member) {
        JsonObject root = root();
        boolean realmShape = key.kind() == Kind.ITEM && root != null && root.get("state") instanceof JsonObject;
        return realmShape ? JsonPath.of("state").key(member) : JsonPath.of(member);
    }

    private @Nullable String identity(String member) {
        Json value = identityPath(member).get(root());
        return value instanceof JsonString string
                ? string.value()
                : value instanceof JsonNumber number ? number.text() : null;
    }
}
