package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.json.Difference;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.plan.ActionJob;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.realm.Connection;
import dendro.model.realm.Connection.Part;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.PlayerData;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.SavedQuery;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as each format stored them. Every later release must open them, so they are never made anew. */
class StoredFormatsTest {
    @TempDir
    Path temp;

    @Test
    void theSettingsTheJournalTheStageAndASnapshotOpenWhole() throws IOException {
        StoredCopy copy = new StoredCopy("format-1", temp);
        Path game = copy.game;
        Settings settings = Settings.in(copy.home);
        try (Workspace workspace = Workspace.open(game, null, settings)) {
            workspace.keepStage();
            PushRecord push = workspace.history().pushes().get(0);

            assertThat(settings.quietTime()).isZero();
            assertThat(workspace.staging().changes().get(0).differences())
                    .map(Difference::toString)
                    .containsExactly("name: \"Ash\" -> \"Zoë\"");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).hasSize(2);
            assertThat(push)
                    .extracting(PushRecord::user, PushRecord::message, PushRecord::saves)
                    .containsExactly("admin", "Gift", 2);

            workspace.history().revert(push.id(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

            assertThat(game.resolve("Characters/000.json"))
                    .hasContent("{\"name\":\"Ash\",\"metadata\":{\"schemaVersion\":0,\"gold\":100}}");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).isEmpty();
            assertThat(workspace.takeWarnings()).isEmpty();
        }
    }

    @Test
    void theJournalTheStageAndASnapshotOfFormat2OpenWhole() throws IOException {
        StoredCopy copy = new StoredCopy("format-2", temp);
        Fixtures.write(
                copy.game.resolve("Characters/000.json"),
                Fixtures.text(copy.game.resolve("Characters/000.json")).replace("[]", "[\"potion\"]"));
        try (Workspace workspace = Workspace.open(copy.game, null, Settings.in(copy.home))) {
            workspace.keepStage();
            String gift = workspace.history().pushes().get(2).id();
            workspace
                    .interrupted()
                    .resume(
                            workspace.interrupted().recover().get(0).id(),
                            PushOptions.APPLY,
                            receipt -> {},
                            Progress.NONE);
            workspace.history().revert(gift, List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
            workspace.pushing().pushStaged(List.of(Key.character("", "000")), PushOptions.APPLY, Progress.NONE);

            assertThat(Stream.of("000", "001")
                            .map(id -> Fixtures.text(copy.game.resolve("Characters/" + id + ".json"))
                                    .replace('"', '\'')))
                    .containsExactly(
                            "{'name':'Zo\\u00eb','data':{'schemaVersion':0,'gold':100,'bag':['potion','potion']}}",
                            "{'name':'N001','data':{'schemaVersion':0,'gold':100,'bag':['rope']}}");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).hasSize(2);
            assertThat(workspace.takeWarnings()).isEmpty();
        }
    }

    @Test
    void snapshotsThatBuildOnEachOtherALabelAndAnErasureOpenWhole() throws IOException {
        StoredCopy copy = new StoredCopy("format-3", temp);
        try (Workspace workspace = Workspace.open(copy.game, null, Settings.in(copy.home))) {
            assertThat(workspace.snapshots().reset("paid", Progress.NONE).stream()
                            .flatMap(change -> change.differences().stream()))
                    .map(Difference::toString)
                    .containsExactly("metadata.gold: 108 -> 107");
            assertThat(payOutageAgain(workspace, "000")).isEqualTo(Outcome.SKIPPED);
            assertThat(workspace.playerData().erasures())
                    .singleElement()
                    .asString()
                    .contains(PlayerData.digest("player2"));
        }
    }

    @Test
    void aBundleOpensWhole() {
        try (Workspace workspace =
                Workspace.open(Path.of("src/test/resources/format-1-bundle/player.zip"), null, Settings.in(temp))) {
            assertThat(workspace.find("character/000").get(0).document().text()).contains("Sailor0", "106");
            assertThat(workspace.actions().list()).hasSize(1);
        }
    }

    @Test
    void aTeamsHistoryInboxHeldChangesAndSnapshotsOpenWhole() throws SQLException {
        try (Rows rows = Rows.inOwnDatabase(temp)) {
            rows.run(Fixtures.text(Path.of("src/test/resources/format-1-team/realm.sql")));
            Settings settings = Settings.in(temp);
            Passwords passwords = Passwords.none();
            try (Workspace workspace = Workspace.open(
                    Source.parse(rows.address().replaceFirst("schema=\\w+", "schema=public"), settings, passwords),
                    null,
                    settings,
                    passwords)) {
                assertThat(payOutageAgain(workspace, "c0")).isEqualTo(Outcome.SKIPPED);
                workspace.team().approve("1", PushOptions.APPLY, receipt -> {}, Progress.NONE);
                workspace.team().deliver(PushOptions.APPLY, id -> true, (id, receipt) -> {}, Progress.NONE);

                assertThat(rows.select("SELECT metadata->>'gold' FROM public.`PlayerCharacter` ORDER BY id"))
                        .containsExactly("105", "107", "109");
                assertThat(workspace.snapshots().reset("paid", Progress.NONE)).hasSize(2);
            }
        }
    }

    private static Outcome payOutageAgain(Workspace workspace, String character) {
        List<Receipt> receipts = new ArrayList<>();
        ActionJob job = new ActionJob(
                workspace.actions().named("pay"),
                List.of(Key.character("", character)),
                Filter.ALL,
                JsonObject.builder().add("amount", 1).build(),
                List.of(),
                false,
                "outage");
        workspace.actions().run(job, PushOptions.APPLY, receipts::add, Progress.NONE);
        return receipts.get(0).outcome();
    }

    @Test
    void theJournalAndASnapshotOfSaveGamesOpenWhole() throws IOException {
        StoredCopy copy = new StoredCopy("format-2-savegames", temp);
        try (Workspace workspace = Workspace.open(copy.game, null, Settings.in(copy.home))) {
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).hasSize(2);
            for (PushRecord push : workspace.history().pushes()) {
                workspace.history().revert(push.id(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
            }

            assertThat(Fixtures.snapshot(copy.game)).containsOnlyKeys("Logbook.sav");
            assertThat(copy.game.resolve("Logbook.sav"))
                    .hasDigest("SHA-256", "9e412838c184c4d27564f73d011d0f19844c728d0ddc4f3efafbc2c3e5211afa");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).isEmpty();
        }
    }

    @Test
    void settingsWrittenByHandAreReadAndThoseOfANewerReleaseAreRefused() {
        Fixtures.write(temp.resolve("settings.json"), "{\"quietSeconds\": 1.5}");
        assertThat(Settings.in(temp).quietTime()).hasMillis(1500);

        Fixtures.write(temp.resolve("settings.json"), "{\"format\": 2}");
        assertThatThrownBy(() -> Settings.in(temp)).hasMessageContaining("newer version of Dendro");
    }

    @Test
    void aConnectionAndASavedQueryKeepEveryPart() throws IOException {
        Settings settings = Settings.in(new StoredCopy("format-1/bulk", temp).home);
        Connection live = settings.connections().named("live");

        assertThat(Stream.of(
                                Part.ENVIRONMENT,
                                Part.DIRECTOR,
                                Part.REALM,
                                Part.DATABASE,
                                Part.DIRECTOR_DATABASE,
                                Part.SIDECARS,
                                Part.TABLES)
                        .map(live::get))
                .containsExactly(
                        "production",
                        "wss://admin@director.example:3001",
                        "Europe",
                        "postgresql://dendro@db.example:5432/realm?schema=public",
                        "postgresql://dendro@db.example:5432/director",
                        "p1/town=ws://127.0.0.1:3020\np1/mine=ws://127.0.0.1:3021",
                        "item=Thing\nitem.zoneName=zone");
        assertThat(live.file(Part.PROJECT)).endsWithRaw(Path.of("example/dendro.json"));
        assertThat(live.file(Part.DEPLOYED_PROJECT)).endsWithRaw(Path.of("deployed/dendro.json"));
        assertThat(settings.queries())
                .containsExactly(new SavedQuery(
                        "Rich", "metadata.gold >= 1000 and name ~ \"ë\"", List.of("metadata.gold", "bags[*].id")));
    }

    @Test
    void anUnfinishedBulkEditResumesFromItsPlan() throws IOException {
        StoredCopy copy = new StoredCopy("format-1/bulk", temp);
        try (Workspace workspace = Workspace.open(copy.game, null, Settings.in(copy.home))) {
            PushRecord broken = workspace.interrupted().recover().get(0);
            assertThat(broken.progress()).isEqualTo("256 saves written, 1 not written");

            workspace.interrupted().resume(broken.id(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

            assertThat(Stream.of("character/000", "item/Town/255")
                            .map(key -> workspace.find(key).get(0).value(JsonPath.parse("data.n"))))
                    .containsOnly(JsonNumber.of(6));
            assertThat(workspace.interrupted().list()).isEmpty();
        }
    }

    @Test
    void aPushToARealmRevertsToTheCellsOwnText() throws IOException, SQLException {
        StoredCopy copy = new StoredCopy("format-1/realm", temp, "realm.db");
        Path database = copy.game.resolve("realm.db");
        Settings settings = Settings.in(copy.home);
        try (Workspace workspace = Workspace.open(Source.of(database, settings), null, settings, Passwords.none())) {
            workspace
                    .history()
                    .revert(
                            workspace.history().pushes().get(0).id(),
                            List.of(),
                            PushOptions.APPLY,
                            receipt -> {},
                            Progress.NONE);
        }

        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                ResultSet row = connection.createStatement().executeQuery("SELECT metadata FROM PlayerCharacter")) {
            assertThat(row.getString(1)).isEqualTo("{ \"schemaVersion\": 0, \"gold\": 1e2 }");
        }
    }

    @Test
    void aProjectFileWithEveryKeyTypeAndStepStillMigrates() {
        Path project = Path.of("src/test/resources/format-1/project/dendro.json");
        Game game = new Game(temp)
                .character("000", "{'metadata':{'schemaVersion':0,'coins':2.5,'seen':true,'hp':7,'class':'Wizard'}}")
                .map("Village", "{'persistentItems':[{'id':'door','typeId':'box'},{'id':'boo','typeId':'ghost'}]}");
        try (Workspace workspace = Workspace.open(game.root(), project, Settings.in(game.home()))) {
            workspace.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
        }

        assertThat(ProjectFile.read(project).mistakes()).isEmpty();
        assertThat(ProjectFile.read(project).project().game().catalog().rows())
                .containsExactly(new ItemCatalog.Row("rope", "Rope", 5, List.of("Item.Tool")));
        assertThat(game.stored(game.characterFile("000"), "metadata"))
                .isEqualTo("{'schemaVersion':2,'gold':24,'class':'Mage','vitals':{'hp':7},'level':1}");
        assertThat(game.stored(game.mapFile("Town"), "persistentItems")).isEqualTo("[{'id':'gate','typeId':'chest'}]");
    }
}
