package dendro.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.edit.Edit;
import dendro.model.game.SaveSummary;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonPath;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.realm.Account;
import dendro.model.realm.Connection;
import dendro.model.realm.GlobalVersion;
import dendro.model.realm.LastSave;
import dendro.model.realm.Link;
import dendro.model.realm.PlayerActivity;
import dendro.model.realm.PlayerStatus;
import dendro.model.realm.Proxy;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Servers;
import dendro.model.store.blob.BlobStore;
import dendro.model.store.realm.RealmStore;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a realm has besides its saves: its routes, players, proxies and versions of global data. */
public final class Realm {
    public static final Key REALM_DATA = new Key("", Kind.GLOBAL, "", "realm", 0);
    public static final Key DIRECTOR_DATA = new Key("", Kind.GLOBAL, "", "director", 0);

    private final Wiring wiring;
    private final RealmStore store;

    private final @Nullable BlobStore blobs;

    Realm(Wiring wiring, RealmStore store, @Nullable BlobStore blobs) {
        this.blobs = blobs;
        this.wiring = wiring;
        this.store = store;
    }

    /** In a team, it has the team's name, environment, save interval and deployed build. */
    public Connection connection() {
        return requireNonNull(wiring.connection());
    }

    /** As the user gave it, without what the realm's team says. */
    @Internal
    public Connection ownConnection() {
        return store.connection();
    }

    /** How each route is doing. It never waits. */
    public List<Link> links() {
        return blobs == null || !blobs.walksAll(Kind.BLOB)
                ? store.links()
                : Stream.concat(store.links().stream(), Stream.of(blobs.link())).toList();
    }

    /** The realms that the Director lists. */
    public List<String> realmNames() {
        return store.realmNames();
    }

    public boolean hasDirector() {
        return connection().director() != null;
    }

    /** Whether there is a Director, and it is connected. It never waits. */
    public boolean canAskWhoPlays() {
        return store.canAskWhoPlays();
    }

    /** Whether a database has the saves of a kind, so that all of them can be listed and changed. */
    public boolean hasTable(Kind kind) {
        return wiring.source().store().walksAll(kind);
    }

    /** What to add to the connection to see a kind of save; null if some route has it. */
    public @Nullable String lacks(Kind kind) {
        if (kind.isBytes()) {
            return blobs != null ? null : "Add the blob folder, the bucket or a sidecar to the connection";
        }
        return store.lacks(kind);
    }

    /** Why a top-level member of a save can't be edited, or with null any member, and what to do about it; else null. */
    public @Nullable String readOnly(Save save, @Nullable String member) {
        String locked = wiring.source().stage().lock();
        return locked != null || save.key().kind().isBytes() ? locked : store.readOnly(save, member, !onlyProposes());
    }

    /** Whether nothing can be staged, as when production has just been opened. */
    public boolean isLocked() {
        return wiring.source().stage().lock() != null;
    }

    /** A realm that the login can't write to stays locked. For a proposer, whose changes reach no player, it never is. */
    public void setLocked(boolean locked) {
        String reason = locked && !onlyProposes()
                ? connection().name() + " is open read-only. Unlock it to make changes"
                : null;
        wiring.source()
                .stage()
                .setLock(isReadOnly() ? requireNonNullElse(readOnlyDatabase(), "The database is read-only") : reason);
    }

    /** Asks the servers for saves by key, id, name or player. What is found joins the window's list. */
    public List<Save> search(String text) {
        List<Save> found =
                new ArrayList<>(text.isBlank() ? List.of() : store.directory().search(text.strip()));
        if (blobs != null && text.matches(".*[/.].*")) {
            found.addAll(blobs.find("blob/" + text.strip().replaceFirst("^blob/", "")));
        }
        return followed(found);
    }

    /** The players with this id, or with this in their nickname. */
    public List<Account> players(String text) {
        return store.directory().players(text.strip());
    }

    /** The players, up to 500, whom the Director calls online or whose characters were saved lately. Others may be too. */
    public List<Account> online() {
        return whoPlays().players().stream()
                .map(PlayerStatus::account)
                .map(account -> new Account(account.id(), account.nickname(), true, account.playing()))
                .toList();
    }

    /** As {@link #online}, with how it is known. */
    @Internal
    public PlayerActivity whoPlays() {
        List<LastSave> saves = store.directory().lastSaves(List.of());
        return attendance(store.directory().playersOf(saves), saves).online();
    }

    /** The players who are found by nickname, id, character or any readable column, with what is known of whether they play. */
    @Internal
    public PlayerActivity attendance(String text) {
        List<Account> found = store.directory().findPlayers(text.strip());
        return attendance(found, found.isEmpty() ? List.of() : store.directory().lastSaves(found));
    }

    /** Asks whether any game server runs. */
    @Internal
    public Servers servers() {
        return store.servers();
    }

    /** Why the login can neither write to the realm's database nor propose to its team; null if it can, or there is none. It never waits. */
    public @Nullable String readOnlyDatabase() {
        TeamRules team = wiring.teamRules();
        if (team == null || team.role() == Role.ADMIN) {
            return store.readOnlyDatabase();
        }
        return onlyProposes() ? null : team.role().describe(team.login());
    }

    /** Whether no route can write, so that the lock can't be opened. */
    @Internal
    public boolean isReadOnly() {
        TeamRules team = wiring.teamRules();
        if (team != null && team.role() != Role.ADMIN) {
            return !onlyProposes();
        }
        return store.isReadOnly() && blobs == null;
    }

    /** Whether the login is a proposer in the realm's team. It never waits. */
    @Internal
    public boolean onlyProposes() {
        TeamRules team = wiring.teamRules();
        return team != null && team.role() == Role.PROPOSER;
    }

    /** Without a database, only the login's own characters and those in play are known. */
    public List<Save> characters(Account player) {
        return followed(store.directory().characters(player));
    }

    /** The blobs whose keys have a character's id, among those that are listed or under {@code characters/}. */
    public List<Key> blobsOf(Key character) {
        return wiring.source().store().blobsOf(character, false);
    }

    /** The characters whose id is in a blob's key. */
    public List<Key> ownersOf(Key blob) {
        return wiring.source().store().owners(List.of(blob)).getOrDefault(blob, List.of());
    }

    public List<Proxy> proxies() {
        return store.directory().proxies();
    }

    /**
     * The published versions of global data, oldest first. To publish one, push a change to that key.
     *
     * @param global {@link #REALM_DATA} or {@link #DIRECTOR_DATA}
     */
    public List<GlobalVersion> versions(Key global) {
        return store.directory().versions(global);
    }

    /** Stages an item as destroyed, or as restored. */
    public void setDestroyed(Key item, boolean destroyed) {
        wiring.editor().edit(item, Edit.set(JsonPath.of("destroyed"), JsonBool.of(destroyed)));
    }

    public static boolean isDestroyed(Save save) {
        return SaveSummary.isDestroyed(save);
    }

    /** Makes the window's list include a save that is beyond its pages. */
    @Internal
    public void follow(Key key) {
        if (!key.kind().isBytes()) {
            store.follow(List.of(key));
        } else if (blobs != null) {
            blobs.follow(key);
        }
    }

    /** The kinds that have more saves than the window lists. */
    @Internal
    public Set<Kind> partial() {
        return wiring.source().store().unlisted();
    }

    @Internal
    public void listMore() {
        store.listMore();
        if (blobs != null) {
            blobs.listMore();
        }
    }

    /** What to tell a user whose key names no save. */
    String hint(String text) {
        Key key = RealmShape.keys(text).stream().findFirst().orElse(null);
        if (text.startsWith("blob/")) {
            return requireNonNullElse(
                    lacks(Kind.BLOB),
                    hasTable(Kind.BLOB) ? "ls lists the keys" : "A sidecar can't list blobs, so check the key");
        }
        if (key == null) {
            return "Keys look like character/<id>, world/<proxy id> or item/<proxy id>/<zone>/<id>; ls lists them";
        }
        List<Save> named = key.kind() == Kind.CHARACTER ? store.directory().search(key.id()) : List.of();
        return named.isEmpty()
                ? requireNonNullElse(lacks(key.kind()), "ls lists the keys")
                : "Did you mean "
                        + named.stream()
                                .limit(3)
                                .map(save -> save.key() + " (" + save.name() + ")")
                                .collect(Collectors.joining(", "))
                        + "?";
    }

    private PlayerActivity attendance(List<Account> players, List<LastSave> saves) {
        return PlayerActivity.of(
                players,
                wiring.inPlay().byPlayers(saves),
                store.servers(),
                connection().saving(),
                hasTable(Kind.CHARACTER));
    }

    private List<Save> followed(List<Save> saves) {
        saves.forEach(save -> follow(save.key()));
        return saves;
    }
}
