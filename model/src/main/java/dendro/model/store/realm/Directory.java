package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.realm.Account;
import dendro.model.realm.GlobalVersion;
import dendro.model.realm.LastSave;
import dendro.model.realm.Presence;
import dendro.model.realm.Proxy;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.RealmDatabase;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.store.wire.Refusal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who and what is on a realm: players, where they play, their characters, and proxies. */
public final class Directory {
    private static final int MOST_FOUND = 50;
    private static final int MOST_ASKED = 500;

    private final Routes routes;
    private final RouteReader reader;
    private final @Nullable DirectorReads api;
    private volatile Map.Entry<String, List<Account>> lastFound = Map.entry("", List.of());

    Directory(Routes routes, RouteReader reader, @Nullable DirectorReads api) {
        this.routes = routes;
        this.reader = reader;
        this.api = api;
    }

    /** The saves with this id; or else those with this in their name, and the characters of such players. */
    public List<Save> search(String text) {
        RealmDatabase characters = routes.database(Kind.CHARACTER);
        List<Key> exact = new ArrayList<>(RealmShape.keys(text));
        Stream.of(Kind.CHARACTER, Kind.PLAYER).forEach(kind -> exact.add(new Key("", kind, "", text, 0)));
        List<Save> found = new ArrayList<>(reader.read(exact));
        if (found.stream().anyMatch(save -> save.key().kind() != Kind.PLAYER)) {
            return found;
        }
        RealmDatabase items = routes.database(Kind.ITEM);
        if (items != null) {
            found.addAll(items.having(Kind.ITEM, "id", List.of(text), MOST_FOUND));
        }
        Director director = routes.director();
        List<Account> players = routes.database(Kind.PLAYER) != null || (director != null && director.isLoggedIn())
                ? players(text)
                : List.of();
        if (characters != null) {
            found.addAll(characters.containing(Kind.CHARACTER, "name", text, MOST_FOUND));
            found.addAll(characters.having(
                    Kind.CHARACTER,
                    "playerId",
                    Stream.concat(Stream.of(text), players.stream().map(Account::id))
                            .toList(),
                    MOST_FOUND));
        } else if (api != null) {
            Stream<String> inPlay = players.stream()
                    .flatMap(player -> Stream.ofNullable(player.playing()))
                    .map(Presence::characterId);
            api.lookUp(Stream.concat(Stream.of(text), inPlay)
                            .filter(id -> !id.isEmpty())
                            .distinct()
                            .toList())
                    .forEach(each -> each.ifPresent(found::add));
        }
        return List.copyOf(found.stream()
                .collect(Collectors.toMap(Save::key, save -> save, (first, again) -> first, LinkedHashMap::new))
                .values());
    }

    /** The characters of a player. Without a database, only the one in play is known, unless they are the login's. */
    public List<Save> characters(Account player) {
        RealmDatabase database = routes.database(Kind.CHARACTER);
        if (database != null) {
            return database.having(Kind.CHARACTER, "playerId", List.of(player.id()), MOST_FOUND);
        }
        return api != null && director().playerId().equals(player.id())
                ? api.all(Kind.CHARACTER)
                : reader.read(Stream.ofNullable(player.playing())
                        .map(where -> Key.character("", where.characterId()))
                        .toList());
    }

    /** The players with this id, or with this in their nickname. */
    public List<Account> players(String text) {
        RealmDatabase database = routes.database(Kind.PLAYER);
        Supplier<List<Account>> told =
                () -> Stream.concat(accounts(text.isEmpty() ? List.of() : List.of(text)).stream(), named(text).stream())
                        .filter(distinctIds())
                        .limit(MOST_ASKED)
                        .toList();
        if (database == null) {
            return told.get();
        }
        return toldOrElse(
                told,
                () -> Stream.of(
                                database.having(Kind.PLAYER, "id", List.of(text), 1),
                                database.containing(Kind.PLAYER, "nickname", text, MOST_FOUND))
                        .flatMap(List::stream)
                        .map(Directory::account)
                        .distinct()
                        .toList());
    }

    /**
     * As {@link #players}, and also those who have a character with this id or with this in its name. If there are none,
     * those for whom it is the value of any other column, such as an email address.
     */
    public List<Account> findPlayers(String text) {
        RealmDatabase accounts = routes.database(Kind.PLAYER);
        RealmDatabase characters = routes.database(Kind.CHARACTER);
        List<Account> found = new ArrayList<>(
                accounts != null || routes.director() != null || characters == null ? players(text) : List.of());
        Map.Entry<String, List<Account>> last = lastFound;
        // The window asks again every few seconds, and these searches may read whole tables.
        List<Account> others = last.getKey().equals(text) ? last.getValue() : byOtherColumns(text, found.isEmpty());
        lastFound = Map.entry(text, others);
        found.addAll(others);
        return found.stream().filter(distinctIds()).toList();
    }

    private List<Account> byOtherColumns(String text, boolean everywhere) {
        RealmDatabase accounts = routes.database(Kind.PLAYER);
        RealmDatabase characters = routes.database(Kind.CHARACTER);
        List<Save> saves = new ArrayList<>();
        if (characters != null) {
            saves.addAll(characters.having(Kind.CHARACTER, "id", List.of(text.replaceFirst("^character/", "")), 1));
            saves.addAll(characters.containing(Kind.CHARACTER, "name", text, MOST_FOUND));
            saves.addAll(
                    everywhere && saves.isEmpty()
                            ? characters.withAnyColumn(Kind.CHARACTER, text, MOST_FOUND)
                            : List.of());
        }
        List<Account> found = new ArrayList<>(
                saves.isEmpty()
                        ? List.of()
                        : playersOf(saves.stream()
                                .map(save -> new LastSave(
                                        save.key(),
                                        Director.text(RealmShape.root(save.document()), "playerId"),
                                        Instant.EPOCH))
                                .toList()));
        if (accounts != null && everywhere && found.isEmpty()) {
            accounts.withAnyColumn(Kind.PLAYER, text, MOST_FOUND).forEach(save -> found.add(account(save)));
        }
        return found;
    }

    /**
     * The characters that were saved last, newest first. Empty without the realm's database.
     *
     * @param players whose characters to look at; none for everyone's
     */
    public List<LastSave> lastSaves(List<Account> players) {
        RealmDatabase database = routes.database(Kind.CHARACTER);
        return database == null
                ? List.of()
                : database.lastSaves(players.stream().map(Account::id).toList(), MOST_ASKED);
    }

    /** The players of these characters. Without a database, all whom an empty search gives, since the Director has no list. */
    public List<Account> playersOf(List<LastSave> saves) {
        if (routes.database(Kind.CHARACTER) == null) {
            return named("").stream().filter(distinctIds()).toList();
        }
        List<String> ids = saves.stream()
                .map(LastSave::playerId)
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
        RealmDatabase database = routes.database(Kind.PLAYER);
        List<Account> told = toldOrElse(() -> accounts(ids), List::of);
        List<Save> stored = database == null || told.size() == ids.size()
                ? List.of()
                : database.having(Kind.PLAYER, "id", ids, MOST_ASKED);
        return Stream.of(
                        told.stream(),
                        stored.stream().map(Directory::account),
                        ids.stream().map(id -> new Account(id, "", false, null)))
                .flatMap(accounts -> accounts)
                .filter(distinctIds())
                .toList();
    }

    /** What the Director says, unless there is none or it is away. */
    private <T> T toldOrElse(Supplier<T> told, Supplier<T> otherwise) {
        Director director = routes.director();
        if (director != null && !director.isAway()) {
            try {
                return told.get();
            } catch (Unreachable | Refusal e) {
                routes.warn(e.getMessage() + ". Dendro uses only the database.");
            }
        }
        return otherwise.get();
    }

    public List<Proxy> proxies() {
        Map<String, Proxy> proxies = new LinkedHashMap<>();
        if (api != null) {
            List<JsonObject> listed =
                    routes.database(Kind.WORLD) == null ? api.proxies() : toldOrElse(api::proxies, List::of);
            listed.forEach(
                    proxy -> proxies.put(Director.text(proxy, "id"), Proxy.of(Director.text(proxy, "id"), proxy)));
        }
        // The Realm leaves out private proxies.
        if (routes.database(Kind.WORLD) != null) {
            reader.walk(new ScanHint(Set.of(Kind.WORLD))).stream()
                    .limit(MOST_ASKED)
                    .flatMap(bundle -> bundle.read().stream())
                    .forEach(save -> proxies.putIfAbsent(
                            save.key().place(), Proxy.of(save.key().place(), RealmShape.root(save.document()))));
        }
        return List.copyOf(proxies.values());
    }

    /** Oldest first. */
    public List<GlobalVersion> versions(Key global) {
        director();
        return requireNonNull(api).versions(global);
    }

    /**
     * The characters that the Director says are in play, each with where. It may say so only of the login's friends.
     * So if it refuses, little is lost, and the other evidence decides.
     */
    Map<Key, String> playing(Collection<Key> keys) {
        try {
            return told(keys);
        } catch (Unreachable | Refusal e) {
            if (!Refusal.explains(e)) {
                throw e;
            }
            routes.warn(e.getMessage() + ". So the Director can't say who is playing.");
            return Map.of();
        }
    }

    private Map<Key, String> told(Collection<Key> keys) {
        List<Key> characters = keys.stream()
                .filter(key -> key.kind() == Kind.CHARACTER && !RealmShape.isUnborn(key))
                .toList();
        if (routes.director() == null || characters.isEmpty()) {
            return Map.of();
        }
        RealmDatabase database = routes.database(Kind.CHARACTER);
        Map<Key, String> owners = database != null
                ? database.cells(characters, "playerId")
                : reader.read(characters).stream()
                        .collect(Collectors.toMap(
                                Save::key, save -> Director.text(RealmShape.root(save.document()), "playerId")));
        Map<String, Presence> presences = new HashMap<>();
        accounts(owners.values().stream().filter(id -> !id.isEmpty()).distinct().toList())
                .forEach(account -> {
                    Presence where = account.playing();
                    if (where != null) {
                        presences.put(account.id(), where);
                    }
                });
        Map<Key, String> playing = new HashMap<>();
        owners.forEach((key, owner) -> {
            Presence where = presences.get(owner);
            if (where != null
                    && (where.characterId().isEmpty() || where.characterId().equals(key.id()))) {
                playing.put(key, where.toString());
            }
        });
        return playing;
    }

    private static Predicate<Account> distinctIds() {
        Set<String> seen = new HashSet<>();
        return account -> seen.add(account.id());
    }

    private List<Account> named(String text) {
        JsonObject request = director()
                .as("playerId")
                .add("searchText", text)
                .add("includePartial", true)
                .build();
        return Director.objects(director().director().ask(Events.PLAYERS_BY_NAME, request), "players").stream()
                .map(Directory::account)
                .toList();
    }

    private List<Account> accounts(List<String> ids) {
        Director director = director();
        Channel channel = director.director();
        List<Account> accounts = new ArrayList<>();
        for (JsonObject answer : channel.askEach(
                Events.PLAYER_BY_ID,
                ids.stream()
                        .map(id -> director.as("id").add("targetPlayerId", id).build())
                        .toList())) {
            if (answer.get("player") == null && answer.get("error") == null) {
                throw new DendroException("The Director's answer about a player can't be understood");
            }
            if (Director.unlessMissing(() -> channel.accepted(Events.PLAYER_BY_ID, JsonObject.EMPTY, answer))
                            .get("player")
                    instanceof JsonObject player) {
                accounts.add(account(player));
            }
        }
        return accounts;
    }

    private static Account account(Save player) {
        return new Account(player.key().id(), player.name(), false, null);
    }

    private static Account account(JsonObject player) {
        Presence playing = JsonPath.parse("onlineState.realm").get(player) instanceof JsonObject realm
                ? new Presence(
                        Director.text(realm, "realmName"),
                        Director.text(realm, "proxyId"),
                        Director.text(realm, "zoneName"),
                        Director.text(realm, "shardName"),
                        Director.text(realm, "characterId"))
                : null;
        return new Account(
                Director.text(player, "playerId"),
                Director.text(player, "nickname"),
                player.get("onlineState") instanceof JsonObject,
                playing);
    }

    private Director director() {
        Director director = routes.director();
        if (director == null) {
            throw new DendroException("Only the Director has this information. Add the Director to the connection");
        }
        return director;
    }
}
