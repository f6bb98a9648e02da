package dendro.model.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.Merge;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The members of a save on a realm, whichever route it is read by. */
@Internal
public final class RealmShape {
    /** How the key of a character starts until the Realm has created it and given it an id. Its name follows. */
    public static final String UNBORN = "new:";

    private static final List<String> CHARACTER = Stream.concat(
                    Stream.of("name", "playerId", "archivedAt", "redwoodData"), Kind.CHARACTER.fields().stream())
            .toList();
    private static final List<String> ANY = Stream.of(Kind.values())
            .flatMap(kind -> owned(kind).stream())
            .filter(member -> !member.equals("id"))
            .distinct()
            .toList();
    private static final Pattern SECRET = Pattern.compile("(?i).*(password|secret|token|hash|salt|apikey|api_key).*");

    private RealmShape() {}

    /** The members that Dendro may write. The others belong to the backend, or to the studio. */
    public static List<String> owned(Kind kind) {
        return switch (kind) {
            case CHARACTER -> CHARACTER;
            case WORLD -> List.of("data", "zones");
            case ZONE -> List.of("data", "zoneName");
            case ITEM -> List.of("id", "typeId", "zoneName", "destroyed", "transform", "data");
            case GLOBAL, PLAYER -> List.of("data");
            case SAVEGAME, BLOB -> List.of();
        };
    }

    public static boolean isUnborn(Key key) {
        return key.kind() == Kind.CHARACTER && key.id().startsWith(UNBORN);
    }

    /** The stored save, with the members that differ between two other states of it as the second has them. */
    public static Document carried(Document stored, Document before, Document after) {
        if (!(stored.root() instanceof JsonObject now)
                || !(before.root() instanceof JsonObject was)
                || !(after.root() instanceof JsonObject wanted)) {
            return after;
        }
        JsonObject result = now;
        for (String member : dirty(was, wanted)) {
            result = result.with(member, value(wanted, member));
        }
        return stored.withRoot(result);
    }

    /** Whether a column or member of this name must never be read into a save. */
    public static boolean isSecret(String name) {
        return SECRET.matcher(name).matches();
    }

    /** Whether the members that Dendro writes mean the same in both. A database or Node respells and reorders them. */
    public static boolean holds(@Nullable Document stored, @Nullable Document state) {
        if (stored == null
                || state == null
                || !(stored.root() instanceof JsonObject now)
                || !(state.root() instanceof JsonObject wanted)) {
            return Write.same(stored, state);
        }
        boolean unborn = wanted.get("id") == null && wanted.get("characterCreatorData") != null;
        return (unborn ? List.of("name", "characterCreatorData") : ANY)
                .stream().allMatch(member -> alike(member, now, wanted));
    }

    /** The save as it is stored, with the members that Dendro writes taken from another state of it. */
    public static Document restored(Kind kind, Document stored, Document state) {
        if (!(stored.root() instanceof JsonObject now) || !(state.root() instanceof JsonObject then)) {
            return state;
        }
        JsonObject result = now;
        for (String member : owned(kind)) {
            result = then.get(member) == null || alike(member, now, then)
                    ? result
                    : result.with(member, value(then, member));
        }
        return stored.withRoot(result);
    }

    /** The top-level members that a write changes. To a column, a member that is missing is null. */
    public static List<String> dirty(JsonObject before, JsonObject after) {
        if (hasSameKeys(before, after)) {
            List<String> dirty = new ArrayList<>();
            for (int i = 0; i < before.size(); i++) {
                if (!before.value(i).equals(after.value(i))) {
                    dirty.add(before.key(i));
                }
            }
            return dirty;
        }
        return Stream.of(before, after)
                .flatMap(root -> root.toMap().keySet().stream())
                .distinct()
                .filter(member -> !value(before, member).equals(value(after, member)))
                .toList();
    }

    /** As {@link #dirty(JsonObject, JsonObject)}, for a write that neither creates nor deletes. */
    public static List<String> dirty(Write write) {
        return dirty(root(write.expected()), root(write.content()));
    }

    /** Empty for a document that is missing or unreadable. */
    public static JsonObject root(@Nullable Document document) {
        return document != null && document.root() instanceof JsonObject root ? root : JsonObject.EMPTY;
    }

    public static Json value(JsonObject root, String member) {
        return requireNonNullElse(root.get(member), JsonNull.NULL);
    }

    /** The keys that a text can stand for. There are several where a zone's name or an item's id has a slash. */
    public static List<Key> keys(String text) {
        String[] parts = text.split("/", 2);
        List<Key> keys = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            if (parts.length < 2 || kind.isBytes() || !kind.toString().equals(parts[0])) {
                continue;
            }
            String rest = parts[1];
            if (kind == Kind.ITEM) {
                for (int slash = rest.indexOf('/', rest.indexOf('/') + 1);
                        slash > 0;
                        slash = rest.indexOf('/', slash + 1)) {
                    keys.add(new Key("", kind, rest.substring(0, slash), rest.substring(slash + 1), 0));
                }
            } else if (kind == Kind.WORLD || (kind == Kind.ZONE && rest.contains("/"))) {
                keys.add(new Key("", kind, rest, "", 0));
            } else if (kind != Kind.ZONE) {
                keys.add(new Key("", kind, "", rest, 0));
            }
        }
        return keys;
    }

    /** True for a row and an edit of it, whose members can then be compared without looking them up. */
    private static boolean hasSameKeys(JsonObject a, JsonObject b) {
        boolean same = a.size() == b.size();
        for (int i = 0; same && i < a.size(); i++) {
            same = a.key(i).equals(b.key(i));
        }
        return same && !a.hasShadowed();
    }

    private static boolean alike(String member, JsonObject a, JsonObject b) {
        // The Realm stamps an archived character with its own time.
        boolean archived =
                member.equals("archivedAt") && value(a, member) != JsonNull.NULL && value(b, member) != JsonNull.NULL;
        return archived || value(a, member).equals(value(b, member)) || Merge.alike(value(a, member), value(b, member));
    }
}
