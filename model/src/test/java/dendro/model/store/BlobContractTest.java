package dendro.model.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Bucket;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Gvas;
import dendro.model.fixtures.Standin;
import dendro.model.realm.BucketAddress;
import dendro.model.realm.Connection;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.blob.BlobStore;
import dendro.model.store.blob.Blobs;
import dendro.model.store.blob.BucketBlobs;
import dendro.model.store.blob.FolderBlobs;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** What every store of blobs promises: in a folder, through the stand-in's sidecar, and in a bucket. */
class BlobContractTest {
    private static byte[] slot(int coins) {
        return Gvas.UE5_6.file("/Script/Game.Save", Gvas.UE5_6.integer("Coins", coins));
    }

    private static Key key(String id) {
        return new Key("", Kind.BLOB, "", id, 0);
    }

    abstract static class Contract extends StoreBench {
        static final String FIRST = "blob/characters/000/journal.sav";
        static final String SECOND = "blob/guilds/roll.json";

        Blobs blobs;

        abstract Blobs connect() throws Exception;

        /** As another program would. */
        abstract void put(String key, byte[] bytes) throws Exception;

        @BeforeEach
        void open() throws Exception {
            blobs = connect();
            store = kept(BlobStore.ofRealm(blobs, 1 << 20));
            put("characters/000/journal.sav", slot(1));
            put("guilds/roll.json", "{ \"n\": 1 }".getBytes(UTF_8));
        }

        Write creating(String id, byte[] bytes) {
            return new Write(key(id), null, Kind.BLOB.read(bytes), -1, null, null);
        }

        @Test
        void listingWalkingFindingAndReadingAgreeUnlessTheStoreSaysThatItCantList() {
            List<String> wanted = store.walksAll(Kind.BLOB) ? List.of(FIRST, SECOND) : List.of();
            assertThat(store.list())
                    .extracting(bundle -> bundle.key().toString())
                    .isEqualTo(wanted);
            assertThat(store.walk(ScanHint.ALL).stream()
                            .map(bundle -> bundle.read().get(0).key().toString())
                            .toList())
                    .isEqualTo(wanted);
            assertThat(store.walk(ScanHint.MAPS).stream().toList()).isEmpty();
            assertThat(store.read(List.of(one(FIRST).key()))
                            .get(one(FIRST).key())
                            .document()
                            .bytes())
                    .isEqualTo(slot(1));
            assertThat(store.blobsOf(Key.character("", "000"), true)).hasSize(wanted.size() / 2);
            assertThat(store.blobsOf(Key.character("", "00"), true)).isEmpty();
        }

        @Test
        void aKeyThatNamesNothingFindsNothing() {
            Stream.of(
                            "blob/404",
                            "blob/guilds",
                            "blob/../blobs/guilds/roll.json",
                            "blob//guilds/roll.json",
                            "blob/a\0b",
                            "blob/",
                            "character/000",
                            "")
                    .forEach(key -> assertThat(store.find(key)).as(key).isEmpty());
        }

        @Test
        void aWriteChangesItsValueAndNothingElseAndNeverLandsTwice() {
            Write binary = setting(FIRST, "data.Coins", "5");
            Write text = setting(SECOND, "n", "5");
            assertThat(write(binary, text)).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
            assertThat(one(FIRST).document().bytes()).isEqualTo(slot(5));
            assertThat(one(SECOND).document().text()).isEqualTo("{ \"n\": 5 }");
            assertThat(write(binary)).containsExactly(Outcome.CONFLICT);
        }

        @Test
        void aWriteOverSomeoneElsesChangeIsAConflictAndStopsNoOther() throws Exception {
            Write stale = setting(FIRST, "data.Coins", "5");
            put("characters/000/journal.sav", slot(7));
            assertThat(write(stale, setting(SECOND, "n", "6"))).containsExactly(Outcome.CONFLICT, Outcome.WRITTEN);
            assertThat(List.of(value(FIRST, "data.Coins"), value(SECOND, "n"))).containsExactly("7", "6");
        }

        @Test
        void aBlobIsCreatedOnlyWhereThereIsNoneAndDeletedOnlyAsItWasRead() throws Exception {
            Write creation = creating("new/a.bin", new byte[] {1, 2});
            assertThat(write(creation)).containsExactly(Outcome.WRITTEN);
            assertThat(write(creation)).containsExactly(Outcome.CONFLICT);
            Write deletion = new Write(creation.key(), creation.content(), null, -1, null, null);
            if (!store.walksAll(Kind.BLOB)) {
                assertThat(store.objection(deletion)).contains("can't delete");
                return;
            }
            put("new/a.bin", new byte[] {3});
            assertThat(write(deletion)).containsExactly(Outcome.CONFLICT);
            put("new/a.bin", new byte[] {1, 2});
            assertThat(write(deletion)).containsExactly(Outcome.WRITTEN);
            assertThat(store.find("blob/new/a.bin")).isEmpty();
        }

        @Test
        void redwoodsLimitsOnKeysAndSizeAreToldBeforehandAndKept() {
            for (Write write : List.of(
                    creating("a b", slot(1)),
                    creating("x".repeat(256), slot(1)),
                    creating("big", new byte[(1 << 20) + 1]))) {
                assertThat(store.objection(write)).containsAnyOf("up to 255 letters", "limit is 1 MiB");
                assertThat(write(write)).containsExactly(Outcome.FAILED);
            }
        }

        @Test
        void aWriteMovesItsOwnStampWhereThereAreStamps() {
            List<Key> keys = List.of(one(FIRST).key(), one(SECOND).key());
            Map<Key, Store.Stamp> before = store.stamps(keys);
            write(setting(SECOND, "n", "55"));
            assertThat(before).hasSize(store.walksAll(Kind.BLOB) ? 2 : 0);
            before.forEach((key, stamp) ->
                    assertThat(stamp.equals(store.stamps(keys).get(key))).isEqualTo(key.equals(keys.get(0))));
        }
    }

    abstract static class Browsable extends Contract {
        @Test
        void aChangeBetweenTheLastReadAndTheWriteIsNotOverwritten() throws Exception {
            Blobs.Content read = blobs.get("guilds/roll.json");
            put("guilds/roll.json", new byte[] {9});
            assertThat(blobs.put("guilds/roll.json", read, new byte[] {1})).isEqualTo(Write.Result.CHANGED);
            assertThat(blobs.put("guilds/roll.json", null, new byte[] {1})).isEqualTo(Write.Result.CHANGED);
            assertThat(blobs.get("guilds/roll.json").bytes()).containsExactly(9);
        }

        @Test
        void theWindowListsAPageAtATimeAndAWalkGoesThroughEveryPage() throws Exception {
            for (int i = 0; i < 1_010; i++) {
                put("a/" + i, new byte[1]);
            }
            assertThat(store.list()).hasSize(200);
            assertThat(store.unlisted()).containsExactly(Kind.BLOB);
            assertThat(store.blobsOf(Key.character("", "000"), false))
                    .containsExactly(one(FIRST).key());
            assertThat(store.walk(ScanHint.ALL).stream().count()).isEqualTo(1_012);
        }
    }

    @Nested
    class InAFolder extends Browsable {
        @Override
        Blobs connect() {
            return new FolderBlobs(temp.resolve("blobs"), "", true, null);
        }

        @Override
        void put(String key, byte[] bytes) {
            Fixtures.write(temp.resolve("blobs").resolve(key), bytes);
        }
    }

    @Nested
    class InABucket extends Browsable {
        private Bucket bucket;

        private Blobs at(String endpoint) {
            return at(endpoint, Duration.ofSeconds(20));
        }

        private Blobs at(String endpoint, Duration patience) {
            Passwords passwords = Passwords.none();
            Connection connection = passwords.taking(
                    Connection.EMPTY.with(Connection.Part.BLOBS, bucket.address()),
                    Connection.Part.BLOB_ENDPOINT,
                    endpoint);
            return kept(new BucketBlobs(BucketAddress.of(connection), passwords, patience));
        }

        @Override
        Blobs connect() throws Exception {
            bucket = kept(new Bucket());
            return at(bucket.endpoint());
        }

        @Override
        void put(String key, byte[] bytes) throws Exception {
            bucket.put(key, bytes);
        }

        @Test
        void aWrongSecretIsAskedForAgainAndNeverShown() {
            assertThatThrownBy(() -> at(bucket.endpoint().replaceFirst(":\\w+@", ":hunter2@"))
                            .get("a"))
                    .isInstanceOf(PasswordNeeded.class)
                    .hasMessageNotContaining("hunter2");
        }

        @Test
        void aSilentServerIsNamedWithHowLongDendroWaited() throws Exception {
            try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                Blobs waiting = at(
                        bucket.endpoint().replaceFirst("\\d+$", String.valueOf(silent.getLocalPort())),
                        Duration.ofSeconds(1));
                assertThatThrownBy(() -> waiting.get("a"))
                        .hasMessageEndingWith(silent.getLocalPort() + " didn't answer within 1 s");
            }
        }

        @Test
        void aBlobLargerThanOnePartIsStillWrittenOnCondition() throws Exception {
            Blobs.Content read = blobs.get("guilds/roll.json");
            assertThat(blobs.put("guilds/roll.json", read, new byte[9 << 20])).isEqualTo(Write.Result.WRITTEN);
            assertThat(blobs.put("guilds/roll.json", read, new byte[8 << 20])).isEqualTo(Write.Result.CHANGED);
        }
    }

    @Nested
    class AtASidecar extends Contract {
        private Standin standin;

        private Blobs other() {
            return kept(new RealmStore(
                            Connection.EMPTY.with(Connection.Part.SIDECARS, standin.sidecar()),
                            Passwords.none(),
                            Duration.ofSeconds(20),
                            RequiredRoutes.CHECKED,
                            warning -> {}))
                    .sidecarBlobs();
        }

        @Override
        Blobs connect() throws Exception {
            standin = standin();
            return other();
        }

        @Override
        void put(String key, byte[] bytes) {
            assertThat(other().put(key, null, bytes)).isEqualTo(Write.Result.WRITTEN);
        }
    }
}
