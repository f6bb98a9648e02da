package dendro.model.store;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.fixtures.Standin;
import dendro.model.json.JsonPath;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** The same saves in each kind of source: two characters, and a zone with two items. What a test opens is closed after it. */
abstract class StoreBench {
    private static final String ASH = "{'id':'000','name':'Ash','playerId':'p','characterCreatorData':{'n':1},"
            + "'metadata':{'schemaVersion':0,'n':1,'seed':9007199254740993}}";
    private static final String BRYN = "{'id':'001','name':'Брин','playerId':'p','characterCreatorData':{'n':1},"
            + "'metadata':{'schemaVersion':0,'n':1}}";

    @TempDir
    Path temp;

    Store store;
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @AfterEach
    void closeAll() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    <T extends AutoCloseable> T kept(T resource) {
        opened.push(resource);
        return resource;
    }

    Game game() {
        return new Game(temp)
                .character("000", ASH)
                .character("001", BRYN)
                .map(
                        "Town",
                        "{'data':{'n':1},'zoneData':{'n':1},'persistentItems':[{'id':'a','typeId':'door','data':{'n':1}},{'id':'b','typeId':'door','data':{'n':1}}]}");
    }

    Standin standin() throws Exception {
        return kept(new Standin(game().root().resolve("Saved/Persistence")));
    }

    /** Its zone is p1/town. */
    Rows rows(Rows.Engine engine) {
        Rows rows = kept(new Rows(engine, temp))
                .withTables()
                .insert("PlayerCharacter", ASH)
                .insert("PlayerCharacter", BRYN)
                .insert("ZoneData", "{'id':'z','proxyId':'p1','zoneName':'town','data':{'n':1}}");
        for (String id : List.of("a", "b")) {
            rows.insert(
                    "PersistentItem",
                    "{'id':'" + id + "','proxyId':'p1','zoneName':'town','typeId':'door','data':{'n':1}}");
        }
        return rows;
    }

    /** @param parts each part of the connection, followed by its text */
    Store realm(Object... parts) {
        Passwords passwords = Passwords.none();
        Connection connection = Connection.EMPTY;
        for (int i = 0; i < parts.length; i += 2) {
            connection = passwords.taking(connection, (Connection.Part) parts[i], parts[i + 1].toString());
        }
        return kept(
                new RealmStore(connection, passwords, Duration.ofSeconds(20), RequiredRoutes.CHECKED, warning -> {}));
    }

    Save one(String key) {
        List<Save> found = store.find(key);
        assertThat(found).as(key).hasSize(1);
        return found.get(0);
    }

    String value(String key, String path) {
        return one(key).value(JsonPath.parse(path)).toString();
    }

    /** A write as a push makes it, with the revision of its read. */
    static Write setting(Save save, String path, String value) {
        return withRevision(
                new Write(
                        save.key(),
                        save.document(),
                        save.document().withRoot(JsonPath.parse(path).replace(save.root(), json(value))),
                        -1,
                        null,
                        null),
                save.origin().revision());
    }

    static Write withRevision(Write write, Revision read) {
        return new Write(
                write.key(),
                write.expected(),
                write.content(),
                write.position(),
                write.newPlace(),
                write.layout(),
                write.message(),
                read,
                write.note(),
                write.keepsTime());
    }

    Write setting(String key, String path, String value) {
        return setting(one(key), path, value);
    }

    List<Write.Result> results(Write... writes) {
        Map<Key, Write.Result> results = store.write(List.of(writes));
        assertThat(results).hasSize(writes.length);
        return Stream.of(writes).map(write -> results.get(write.key())).toList();
    }

    List<Outcome> write(Write... writes) {
        return results(writes).stream().map(Write.Result::outcome).toList();
    }

    /** That a write was made, and that whatever its result claims is true. */
    void assertTrueResult(Write write, Write.Result result) {
        assertThat(result.outcome()).as(result.message()).isEqualTo(Outcome.WRITTEN);
        if (result.confirmed()) {
            assertThat(store.holds(write.key(), one(write.key().toString()).document(), write.content()))
                    .isTrue();
        }
        if (result.stamp() != null) {
            Key bundle = Store.bundleOf(write.key());
            assertThat(result.stamp()).isEqualTo(store.stamps(List.of(bundle)).get(bundle));
        }
    }
}
