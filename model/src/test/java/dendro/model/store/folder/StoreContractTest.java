package dendro.model.store.folder;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.realm.RealmStore;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every store promises. Each holds two characters, and a zone with two items. */
class StoreContractTest {
    private static final String ASH =
            "{'id':'000','name':'Ash','playerId':'p','metadata':{'schemaVersion':0,'gold':1,'seed':9007199254740993},'data':{'n':1}}";
    private static final String BRYN =
            "{'id':'001','name':'Брин','playerId':'p','metadata':{'schemaVersion':0,'gold':2}}";

    @TempDir
    Path temp;

    abstract static class Contract {
        Store store;
        String place;

        /** Changes Ash's gold as the game would, without moving any time. */
        abstract void setGoldBehindItsBack(int gold);

        @AfterEach
        void close() throws Exception {
            if (store != null) {
                store.close();
            }
        }

        Save one(String key) {
            List<Save> found = store.find(key);
            assertThat(found).hasSize(1);
            return found.get(0);
        }

        Write setting(Save save, String path, String value) {
            return FolderStoreTest.set(save, path, value);
        }

        List<Outcome> write(Write... writes) {
            Map<Key, Write.Result> results = store.write(List.of(writes));
            return Stream.of(writes)
                    .map(write -> results.get(write.key()).outcome())
                    .toList();
        }

        String value(String key, String path) {
            return one(key).value(JsonPath.parse(path)).toString();
        }

        @Test
        void listingWalkingFindingAndReadingAgree() {
            List<Save> listed = store.list().stream()
                    .flatMap(bundle -> bundle.read().stream())
                    .toList();
            assertThat(listed)
                    .extracting(Save::name)
                    .contains("Ash", "Брин", "a", "b")
                    .hasSize(6);
            assertThat(store.walk(ScanHint.ALL).stream()
                            .flatMap(bundle -> bundle.read().stream())
                            .map(Save::key))
                    .containsExactlyInAnyOrderElementsOf(
                            listed.stream().map(Save::key).toList());
            listed.forEach(save -> {
                assertThat(one(save.key().toString()).root()).isEqualTo(save.root());
                assertThat(store.read(List.of(save.key())).get(save.key()).root())
                        .isEqualTo(save.root());
            });
        }

        @Test
        void aWalkOfTheMapsHasNoCharacters() {
            assertThat(store.walk(ScanHint.MAPS).stream()
                            .flatMap(bundle -> bundle.read().stream())
                            .map(save -> save.key().kind()))
                    .containsExactly(Kind.WORLD, Kind.ZONE, Kind.ITEM, Kind.ITEM);
        }

        @Test
        void aKeyThatNamesNothingFindsNothing() {
            Stream.of(
                            "character/404",
                            "character/' OR 1=1 --",
                            "character/../Maps/Town",
                            "character/a\0b",
                            "item/" + place + "/%",
                            "nonsense",
                            "")
                    .forEach(key -> assertThat(store.find(key)).as(key).isEmpty());
            assertThat(store.read(List.of(Key.character("", "404")))).isEmpty();
        }

        @Test
        void aWriteChangesItsValueAndNoDigitOfAnother() {
            Write write = setting(one("character/000"), "metadata.gold", "5");
            assertThat(store.objection(write)).isNull();
            assertThat(write(write)).containsExactly(Outcome.WRITTEN);
            assertThat(value("character/000", "metadata.gold")).isEqualTo("5");
            assertThat(value("character/000", "metadata.seed")).isEqualTo("9007199254740993");
            assertThat(store.holds(one("character/000").document(), write.content()))
                    .isTrue();
            assertThat(store.holds(one("character/000").document(), write.expected()))
                    .isFalse();
        }

        @Test
        void aWriteOverAChangeThatMovedNoTimeIsAConflictAndStopsNoOther() {
            Write stale = setting(one("character/000"), "metadata.gold", "5");
            setGoldBehindItsBack(7);
            assertThat(write(stale, setting(one("character/001"), "metadata.gold", "6")))
                    .containsExactly(Outcome.CONFLICT, Outcome.WRITTEN);
            assertThat(value("character/000", "metadata.gold")).isEqualTo("7");
            assertThat(value("character/001", "metadata.gold")).isEqualTo("6");
        }

        @Test
        void theSameWriteNeverLandsTwice() {
            Write write = setting(one("item/" + place + "/a"), "data.n", "2");
            assertThat(write(write)).containsExactly(Outcome.WRITTEN);
            assertThat(write(write)).containsExactly(Outcome.CONFLICT);
        }

        @Test
        void hostileTextStaysText() {
            Save ash = one("character/000");
            JsonString name = new JsonString("Ёж'); DROP TABLE \"PlayerCharacter\"; -- 名 \\ ? $1");
            assertThat(write(new Write(
                            ash.key(),
                            ash.document(),
                            ash.document().withRoot(ash.root().with("name", name)),
                            -1,
                            null,
                            null)))
                    .containsExactly(Outcome.WRITTEN);
            assertThat(one("character/000").name()).isEqualTo(name.value());
        }

        @Test
        void anItemIsCreatedOnlyWhereThereIsNoneAndDeletedOnlyAsItWasRead() {
            Key key = one("item/" + place + "/a").key().withId("c");
            Write creation = new Write(
                    key, null, Document.of(json("{'id':'c','typeId':'door','data':{'n':3}}")), -1, null, null);
            assertThat(write(creation)).containsExactly(Outcome.WRITTEN);
            assertThat(write(creation)).containsExactly(Outcome.CONFLICT);
            Save created = one(key.toString());
            assertThat(write(setting(created, "data.n", "4"))).containsExactly(Outcome.WRITTEN);
            assertThat(write(new Write(key, created.document(), null, -1, null, null)))
                    .containsExactly(Outcome.CONFLICT);
            assertThat(write(new Write(key, one(key.toString()).document(), null, -1, null, null)))
                    .containsExactly(Outcome.WRITTEN);
            assertThat(store.find(key.toString())).isEmpty();
        }

        @Test
        void aWriteMovesItsOwnStampAndMarkOnly() {
            List<Key> keys = List.of(Key.character("", "000"), Key.character("", "001"));
            Map<Key, Store.Stamp> stamps = store.stamps(keys);
            List<Object> marks = store.list().stream().map(Store.Bundle::mark).toList();
            write(setting(one("character/000"), "metadata.gold", "55"));
            assertThat(store.stamps(keys).get(keys.get(0)).modified())
                    .isAfter(stamps.get(keys.get(0)).modified());
            assertThat(store.stamps(keys).get(keys.get(1))).isEqualTo(stamps.get(keys.get(1)));
            assertThat(store.list().get(0).mark()).isNotEqualTo(marks.get(0));
            assertThat(store.list().get(1).mark()).isEqualTo(marks.get(1));
        }
    }

    abstract class DatabaseContract extends Contract {
        Rows rows;

        void open(Rows.Engine engine) {
            rows = new Rows(engine, temp)
                    .withTables()
                    .insert("PlayerCharacter", ASH)
                    .insert("PlayerCharacter", BRYN);
            rows.insert("ZoneData", "{'id':'z','proxyId':'p1','zoneName':'town','data':{'n':1}}");
            Stream.of("a", "b")
                    .forEach(id -> rows.insert(
                            "PersistentItem",
                            "{'id':'" + id + "','proxyId':'p1','zoneName':'town','typeId':'door','data':{'n':1}}"));
            Passwords passwords = Passwords.none();
            store = new RealmStore(
                    passwords.taking(Connection.EMPTY, Connection.Part.DATABASE, rows.address()),
                    passwords,
                    Duration.ofSeconds(20),
                    false,
                    warning -> {});
            place = "p1/town";
        }

        @AfterEach
        void drop() throws SQLException {
            if (rows != null) {
                rows.close();
            }
        }

        @Override
        void setGoldBehindItsBack(int gold) {
            rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"gold\":" + gold + "}' WHERE id = '000'");
        }

        @Test
        void writesThatBelongTogetherAreAllMadeOrNone() {
            List<Write> both = List.of(
                    setting(one("item/p1/town/a"), "data.n", "2"), setting(one("character/000"), "metadata.gold", "5"));
            setGoldBehindItsBack(7);
            assertThat(store.writeTogether(both).values())
                    .extracting(Write.Result::outcome)
                    .containsOnly(Outcome.CONFLICT);
            assertThat(value("item/p1/town/a", "data.n")).isEqualTo("1");
        }
    }

    @Nested
    class InAFolder extends Contract {
        Game game;

        @BeforeEach
        void open() {
            game = new Game(temp)
                    .character("000", ASH)
                    .character("001", BRYN)
                    .map(
                            "Town",
                            "{'data':{'n':1},'zoneData':{'n':1},'persistentItems':[{'id':'a','typeId':'door','data':{'n':1}},{'id':'b','typeId':'door','data':{'n':1}}]}");
            store = new FolderStore(game.root());
            place = "Town";
        }

        @Override
        void setGoldBehindItsBack(int gold) {
            game.play(game.characterFile("000"), "metadata.gold", Integer.toString(gold));
        }
    }

    @Nested
    class InSqlite extends DatabaseContract {
        @BeforeEach
        void open() {
            open(Rows.Engine.SQLITE);
        }
    }

    @Nested
    class InPostgres extends DatabaseContract {
        @BeforeEach
        void open() {
            open(Rows.Engine.POSTGRES);
        }
    }
}
