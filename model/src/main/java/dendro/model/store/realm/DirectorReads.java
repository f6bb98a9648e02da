package dendro.model.store.realm;

import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.realm.GlobalVersion;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saves that the Director and the Realm hand out: characters one by one, world data and global data. */
final class DirectorReads {
    static final List<Key> GLOBALS = Stream.of("director", "realm")
            .map(id -> new Key("", Kind.GLOBAL, "", id, 0))
            .toList();

    private final Director director;

    DirectorReads(Director director) {
        this.director = director;
    }

    static boolean serves(Kind kind) {
        return kind == Kind.CHARACTER || kind == Kind.WORLD || kind == Kind.GLOBAL;
    }

    /** Of characters, the API lists only the login's own. */
    List<Save> all(Kind kind) {
        return switch (kind) {
            case CHARACTER ->
                Director.objects(
                                director.realm()
                                        .ask(
                                                Events.OWN_CHARACTERS,
                                                director.as("playerId")
                                                        .add("includeArchived", true)
                                                        .build()),
                                "characters")
                        .stream()
                        .map(DirectorReads::character)
                        .toList();
            case WORLD ->
                proxies().stream()
                        .map(proxy -> WireValues.save(
                                new Key("", kind, Director.text(proxy, "id"), "", 0), proxy, "the Realm", null))
                        .toList();
            case GLOBAL -> read(GLOBALS);
            default -> List.of();
        };
    }

    List<Save> read(Collection<Key> keys) {
        List<Save> saves = new ArrayList<>();
        List<Key> characters =
                keys.stream().filter(key -> key.kind() == Kind.CHARACTER).toList();
        List<Optional<Save>> found = lookUp(characters.stream()
                .map(key -> RealmShape.isUnborn(key) ? key.id().substring(RealmShape.UNBORN.length()) : key.id())
                .toList());
        for (int i = 0; i < characters.size(); i++) {
            Key key = characters.get(i);
            // The Realm also answers to a name, which is no key. Archiving is how a creation is taken back.
            found.get(i)
                    .filter(save -> RealmShape.isUnborn(key)
                            ? RealmShape.value(RealmShape.root(save.document()), "archivedAt") == JsonNull.NULL
                            : save.key().equals(key))
                    .ifPresent(save -> saves.add(new Save(key, save.document(), save.origin())));
        }
        if (keys.stream().anyMatch(key -> key.kind() == Kind.WORLD)) {
            all(Kind.WORLD).stream().filter(save -> keys.contains(save.key())).forEach(saves::add);
        }
        GLOBALS.stream().filter(keys::contains).forEach(key -> saves.add(latest(key)));
        return saves;
    }

    /** For each id or name, its character. */
    List<Optional<Save>> lookUp(List<String> idsOrNames) {
        if (idsOrNames.isEmpty()) {
            return List.of();
        }
        Channel realm = director.realm();
        List<JsonObject> requests = idsOrNames.stream()
                .map(text -> director.as("id").add("characterIdOrName", text).build())
                .toList();
        return realm.askEach(Events.CHARACTER, requests).stream()
                .map(answer -> Director.unlessMissing(() -> realm.accepted(Events.CHARACTER, JsonObject.EMPTY, answer))
                                        .get("character")
                                instanceof JsonObject found
                        ? Optional.of(character(found))
                        : Optional.<Save>empty())
                .toList();
    }

    /** Global data as if nothing were published, for a scan that wants only its keys. */
    static List<Save> unreadGlobals() {
        return GLOBALS.stream().map(key -> global(key, JsonObject.EMPTY)).toList();
    }

    /** The public ones, without anything that may be a password. */
    List<JsonObject> proxies() {
        return proxies(List.of());
    }

    /** @param named the ids of private proxies to list too */
    List<JsonObject> proxies(List<String> named) {
        JsonObject request = director.as("playerId")
                .add(
                        "privateProxyReferences",
                        JsonArray.of(named.stream().map(JsonString::new).toList()))
                .build();
        return Director.objects(director.realm().ask(Events.PROXIES, request), "proxies").stream()
                .map(DirectorReads::withoutSecrets)
                .toList();
    }

    /** Oldest first. */
    List<GlobalVersion> versions(Key global) {
        JsonObject answer = channel(global)
                .ask(
                        global.id() + Events.GLOBAL_HISTORY,
                        director.as("playerId").build());
        List<GlobalVersion> versions = Director.objects(answer, "history").stream()
                .map(each -> new GlobalVersion(
                        Director.text(each, "id"), Director.text(each, "description"), RealmShape.value(each, "data")))
                .toList();
        return versions.stream().allMatch(version -> version.id().matches("\\d{1,18}"))
                ? versions.stream()
                        .sorted(Comparator.comparingLong(version -> Long.parseLong(version.id())))
                        .toList()
                : versions;
    }

    Channel channel(Key global) {
        return global.id().equals("realm") ? director.realm() : director.director();
    }

    private Save latest(Key key) {
        return global(
                key,
                Director.unlessMissing(() -> channel(key)
                        .ask(
                                key.id() + Events.GLOBAL_LATEST,
                                director.as("playerId").build())));
    }

    private static Save global(Key key, JsonObject answer) {
        // Until the first version is published, there is an empty one to start from.
        JsonObject root = JsonObject.builder()
                .add("id", RealmShape.value(answer, "id"))
                .add("data", answer.get("data") instanceof JsonObject data ? data : JsonObject.EMPTY)
                .build();
        return WireValues.save(key, root, key.id().equals("realm") ? "the Realm" : "the Director", null);
    }

    private static Save character(JsonObject root) {
        return WireValues.save(
                Key.character("", Director.text(root, "id")),
                withoutSecrets(root),
                "the Realm",
                time(Director.text(root, "updatedAt")));
    }

    private static @Nullable Instant time(String text) {
        try {
            return Instant.parse(text);
        } catch (DateTimeParseException noTime) {
            return null;
        }
    }

    private static JsonObject withoutSecrets(JsonObject all) {
        JsonObject.Builder kept = JsonObject.builder();
        all.toMap().forEach((member, value) -> {
            if (!RealmShape.isSecret(member) || value instanceof JsonBool) {
                kept.add(member, value);
            }
        });
        return kept.build();
    }
}
