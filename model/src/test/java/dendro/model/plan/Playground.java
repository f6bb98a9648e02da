package dendro.model.plan;

import dendro.model.file.Folders;
import dendro.model.fixtures.DyingProcess;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.json.JsonPath;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.store.folder.FolderStore;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import dendro.model.team.TeamSchema;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Some characters with gold and potions in a real store, which a game can write behind Dendro's back. */
final class Playground implements AutoCloseable {
    static final Ledger.Holding START = new Ledger.Holding(100, 60);

    final Game game;
    final List<Key> keys;
    final Store store;
    private final Rows rows;
    private final TeamSchema team;
    private final Passwords passwords = Passwords.none();
    private int turn;

    /** @param engine null for a folder */
    Playground(Rows.Engine engine, boolean inTeam, Path temp, int characters) {
        game = new Game(temp)
                .project(
                        "{'character':{'metadata':{'struct':'M'}},'structs':{'M':{'gold':'int32','turn':'int32','bag':'array<string>'}}}");
        Fixtures.write(game.home().resolve("settings.json"), "{\"quietSeconds\":0}");
        keys = IntStream.range(0, characters)
                .mapToObj(i -> Key.character("", String.format(Locale.ROOT, "%03d", i)))
                .toList();
        if (engine == null) {
            rows = null;
        } else {
            rows = (inTeam ? Rows.inOwnDatabase(game.root()) : new Rows(engine, game.root())).withTables();
        }
        for (Key key : keys) {
            String character = "{'id':'" + key.id() + "','name':'N','playerId':'p','metadata':" + metadata(START) + "}";
            if (rows == null) {
                game.character(key.id(), character);
            } else {
                rows.insert("PlayerCharacter", character);
            }
        }
        store = rows == null
                ? new FolderStore(game.root())
                : new RealmStore(
                        passwords.taking(Connection.EMPTY, Connection.Part.DATABASE, rows.address()),
                        passwords,
                        Duration.ofSeconds(20),
                        RequiredRoutes.CHECKED,
                        warning -> {});
        if (inTeam) {
            try (Workspace owner = open()) {
                owner.teamAdministration().create(null, null, 90).apply();
            }
        }
        team = inTeam ? TeamSchema.find(((RealmStore) store).teamDatabase(), game.home(), warning -> {}) : null;
    }

    Workspace open() {
        Settings settings = Settings.in(game.home());
        return Workspace.open(
                Source.parse(rows == null ? game.root().toString() : rows.address(), settings, passwords),
                game.root().resolve("dendro.json"),
                settings,
                passwords);
    }

    DyingProcess dying(int steps, Random random) {
        return team == null
                ? new DyingProcess(store, game.root(), game.home(), steps, random)
                : new DyingProcess(store, team.journal(), game.root(), game.home(), steps, random);
    }

    /** Cuts a part of a push's record short, or removes the whole of a revert's. */
    void damage(Ledger.Push push, Random random) throws IOException {
        if (team != null) {
            rows.run(
                    "UPDATE dendro.changes SET data = substring(data FOR 40) WHERE batch = (SELECT max(id) FROM dendro.batches WHERE owner = 'push "
                            + push.id() + "')");
            return;
        }
        Path folder = journalOf(push.id());
        List<Path> files = Folders.children(folder).stream()
                .filter(Files::isRegularFile)
                .sorted()
                .toList();
        if (push.reverts() != null && random.nextInt(3) == 0) {
            Folders.delete(folder);
        } else if (!files.isEmpty()) {
            Path file = files.get(random.nextInt(files.size()));
            Files.write(file, Arrays.copyOf(Fixtures.bytes(file), (int) Files.size(file) / 2));
        }
    }

    /** Makes a push older than the retention. */
    void age(Ledger.Push push) {
        Path header = journalOf(push.id()).resolve("push.json");
        if (team != null) {
            rows.run(
                    "UPDATE dendro.pushes SET at = at - interval '1 year' WHERE at > now() - interval '1 day' AND id = '"
                            + push.id() + "'");
        } else if (Files.exists(header)) {
            Fixtures.write(header, Fixtures.text(header).replaceFirst("\"time\": \"\\d{4}", "\"time\": \"2001"));
        }
    }

    private Path journalOf(String pushId) {
        return game.home()
                .resolve("journal")
                .resolve(Folders.nameFor(store.identity()))
                .resolve(pushId);
    }

    /** The game saves a character. Its turn always moves, as some value does in real play. */
    void save(Key key, Ledger.Holding holding) {
        turn++;
        if (rows == null) {
            game.play(game.characterFile(key.id()), "metadata", metadata(holding));
        } else {
            rows.run("UPDATE `PlayerCharacter` SET metadata = '"
                    + metadata(holding).replace('\'', '"') + "' WHERE id = '" + key.id() + "'");
        }
    }

    Map<Key, Ledger.Holding> stored() {
        Map<Key, Ledger.Holding> stored = new TreeMap<>();
        store.read(keys)
                .forEach((key, save) -> stored.put(
                        key,
                        new Ledger.Holding(
                                Long.parseLong(save.value(JsonPath.parse("metadata.gold"))
                                        .toString()),
                                JsonPath.childCount(save.value(JsonPath.parse("metadata.bag"))))));
        return stored;
    }

    @Override
    public void close() throws SQLException {
        if (team != null) {
            team.close();
        }
        store.close();
        if (rows != null) {
            rows.close();
        }
    }

    private String metadata(Ledger.Holding holding) {
        return "{'schemaVersion':0,'gold':" + holding.gold() + ",'turn':" + turn + ",'bag':["
                + String.join(",", Collections.nCopies((int) holding.potions(), "'potion'")) + "]}";
    }
}
