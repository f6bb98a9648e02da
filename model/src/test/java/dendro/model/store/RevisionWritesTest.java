package dendro.model.store;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.SIDECARS;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Rows;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Writes that name the revision of their read, and so go to a database without another read. */
class RevisionWritesTest extends StoreBench {
    private static final String ASH = "character/000";
    private static final String BRYN = "character/001";

    private Rows open(Rows.Engine engine, String... changes) {
        Rows rows = rows(engine);
        List.of(changes).forEach(rows::run);
        store = realm(DATABASE, rows.address());
        return rows;
    }

    private Relay openRelayed(Rows rows) throws IOException {
        int port = URI.create(rows.address()).getPort();
        Relay relay = kept(new Relay(port));
        store = realm(DATABASE, rows.address().replace(":" + port + "/", ":" + relay.port() + "/"));
        return relay;
    }

    @ParameterizedTest
    @EnumSource
    void aWalkOfSeveralPagesIsWrittenAndConfirmedWhateverColumnsEachRowChanges(Rows.Engine engine) {
        Rows rows = open(
                engine,
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200)"
                        + " INSERT INTO `PlayerCharacter` (id, `createdAt`, `updatedAt`, `playerId`, name, metadata)"
                        + " SELECT 'c' || i, `createdAt`, `updatedAt`, 'p', 'c', metadata FROM n, `PlayerCharacter` WHERE id = '001'");
        Write[] writes = store.walk(new ScanHint(Set.of(Kind.CHARACTER))).stream()
                .map(bundle -> bundle.read().get(0))
                .map(save -> setting(
                        save,
                        save.key().id().endsWith("7") ? "name" : "metadata.n",
                        "'" + save.key().id() + "'"))
                .toArray(Write[]::new);
        assertThat(results(writes)).hasSize(1202).allMatch(Write.Result::confirmed);
        assertThat(rows.select("SELECT id FROM `PlayerCharacter` WHERE name = id OR metadata ->> 'n' = id"))
                .hasSize(1202);
    }

    @Test
    void postgresIsNotAskedForTheRowsAgainHoweverLargeTheyAre() throws IOException {
        Relay relay = openRelayed(rows(Rows.Engine.POSTGRES));
        String large = "'" + "x".repeat(5 << 20) + "'";
        Write[] writes = {setting(ASH, "metadata.n", large), setting(BRYN, "metadata.n", large)};
        relay.breakAt("SELECT CAST(t.", 1, false, true);
        assertThat(results(writes)).allMatch(Write.Result::confirmed);
    }

    @ParameterizedTest
    @EnumSource
    void aChangeToAnotherColumnIsKeptAndNotInTheWayButLeavesTheWriteUnconfirmed(Rows.Engine engine) {
        Rows rows = open(engine);
        Write[] writes = {setting(ASH, "metadata.n", "2"), setting(BRYN, "metadata.n", "2")};
        rows.run("UPDATE `PlayerCharacter` SET name = 'Renamed' WHERE id = '000'");
        List<Write.Result> results = results(writes);
        assertThat(results.get(0)).isEqualTo(Write.Result.WRITTEN);
        assertThat(results.get(1).confirmed()).isTrue();
        assertThat(value(ASH, "name") + value(ASH, "metadata.n")).isEqualTo("\"Renamed\"2");
    }

    @ParameterizedTest
    @EnumSource
    void aRevisionOfAnotherStateOrAnotherRowIsNotTrusted(Rows.Engine engine) {
        Rows rows = open(engine);
        Write stale = setting(ASH, "metadata.n", "2");
        rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"n\":7}'");
        for (String key : List.of(ASH, BRYN)) {
            assertThat(write(withRevision(stale, one(key).origin().revision()))).containsExactly(Outcome.CONFLICT);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLayoutIsThatOfTheStoreAndBringsEveryByteBack(Rows.Engine engine) {
        Rows rows = open(engine, "UPDATE `PlayerCharacter` SET data = 'null', metadata = '{ \"n\": 1.0 }'");
        List<String> before = rows.dump("PlayerCharacter");
        Save ash = one(ASH);
        assertThat(ash.origin().revision().layout().root())
                .isEqualTo(store.layouts(List.of(ash.key())).get(ash.key()).root());
        write(setting(ASH, "data", "{}"));
        write(setting(ASH, "metadata", "{}"));
        Save now = one(ASH);
        Write back = new Write(
                ash.key(),
                now.document(),
                RealmShape.restored(Kind.CHARACTER, now.document(), ash.document()),
                -1,
                null,
                ash.origin().revision().layout());
        assertThat(results(withRevision(back, now.origin().revision()))).allMatch(Write.Result::confirmed);
        assertThat(rows.dump("PlayerCharacter")).isEqualTo(before);
    }

    @ParameterizedTest
    @EnumSource
    void aTriggerThatWasAddedAfterTheReadLeavesWritesUnconfirmed(Rows.Engine engine) {
        Rows rows = open(engine);
        Write write = setting(ASH, "metadata.n", "2");
        rows.run(
                engine == Rows.Engine.SQLITE
                        ? "CREATE TRIGGER cap AFTER UPDATE ON playercharacter BEGIN UPDATE `PlayerCharacter` SET metadata = '{}'; END"
                        : "CREATE FUNCTION cap() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.metadata = '{}'; RETURN NEW; END $$;"
                                + " CREATE TRIGGER cap BEFORE UPDATE ON `PlayerCharacter` FOR EACH ROW EXECUTE FUNCTION cap()");
        assertThat(results(write)).containsExactly(Write.Result.WRITTEN);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "name TYPE varchar(4); name; 'Ash    '; false",
                "name TYPE text; name; 'a\\ud800'; false",
                "metadata TYPE jsonb; metadata; {'n':1,'n':2}; false",
                "metadata TYPE json; metadata; {'n':1,'n':2}; true",
                "metadata TYPE text; metadata.n; 2; true",
                "`updatedAt` TYPE timestamp(0); metadata.n; 2; true",
                "`updatedAt` TYPE timestamptz; metadata.n; 2; true"
            })
    void onlyWhatAColumnKeepsIsConfirmedAndTheStampIsTheStoredOne(
            String type, String path, String value, boolean known) {
        open(Rows.Engine.POSTGRES, "ALTER TABLE `PlayerCharacter` ALTER COLUMN " + type);
        Write write = setting(ASH, path, value);
        Write.Result result = results(write).get(0);
        assertTrueResult(write, result);
        assertThat(List.of(result.confirmed(), result.stamp() != null)).containsOnly(known);
    }

    @Test
    void aCommitWithoutAnAnswerIsUnknownAndTheOutageFailsOnlyWhatWasLeft() throws IOException {
        Relay relay = openRelayed(rows(Rows.Engine.POSTGRES));
        Write[] writes = {setting(ASH, "metadata.n", "2"), withRevision(setting(BRYN, "metadata.n", "2"), null)};
        relay.breakAt("COMMIT", 1, true, true);
        assertThat(results(writes))
                .noneMatch(Write.Result::confirmed)
                .extracting(Write.Result::reason)
                .containsExactly(Reason.NO_ANSWER, Reason.UNREACHABLE);
    }

    @Test
    void twinsUnreadableRowsAndTheSavesOfASidecarHaveNoRevision() throws Exception {
        Rows rows = rows(Rows.Engine.SQLITE)
                .insert("ZoneData", "{'id':'twin','proxyId':'p1','zoneName':'town'}")
                .insert("PersistentItem", "{'id':'live','proxyId':'proxy1','zoneName':'town','typeId':'door'}")
                .run("UPDATE `PlayerCharacter` SET metadata = '{ oops' WHERE id = '001'");
        store = realm(DATABASE, rows.address(), SIDECARS, standin().sidecar());
        for (List<Store.Bundle> bundles :
                List.of(store.list(), store.walk(ScanHint.ALL).stream().toList())) {
            assertThat(bundles.stream()
                            .map(bundle -> bundle.read().get(0))
                            .filter(save -> save.origin().revision() != null)
                            .map(Save::key)
                            .map(Key::toString))
                    .containsExactlyInAnyOrder(ASH, "world/p1", "item/p1/town/a", "item/p1/town/b");
        }
    }
}
