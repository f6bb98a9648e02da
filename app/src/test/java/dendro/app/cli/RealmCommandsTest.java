package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.app.demo.DemoRealm;
import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Relay;
import dendro.model.json.JsonObject;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.store.wire.Channel;
import dendro.model.store.wire.Events;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line on the demo realm, with its game server stepped by hand. */
class RealmCommandsTest {
    private final List<String> news = new CopyOnWriteArrayList<>();
    private Game game;
    private Cli cli;
    private DemoRealm demo;

    @BeforeEach
    void start(@TempDir Path temp) {
        game = new Game(temp);
        cli = new Cli(game);
        Settings settings = Settings.in(game.home());
        settings.setSafety("", Duration.ZERO, Duration.ofMillis(300));
        demo = DemoRealm.start(game.home(), 0, news::add);
        settings.connections().save(demo.connection());
    }

    @AfterEach
    void stop() {
        demo.close();
        assertThat(game.home().resolve("demo")).isEmptyDirectory();
    }

    private String part(Connection.Part part) {
        return demo.connection().get(part);
    }

    private String get(String key, String path) {
        return cli.raw("get", "@demo", key, path).out().strip();
    }

    @Test
    void everyRouteShowsAsOneRealm() {
        assertThat(cli.raw("ls", "@demo", "--json").each("key"))
                .contains(
                        "character/000",
                        "player/player-admin",
                        "global/realm",
                        "world/saltmarsh",
                        "zone/saltmarsh/harbor",
                        "item/saltmarsh/harbor/beacon-pier")
                .doesNotHaveDuplicates();
        Cli.Result director = cli.raw(
                "ls",
                part(Connection.Part.DIRECTOR).replace("admin@", "admin:demo@"),
                "--sidecar",
                part(Connection.Part.SIDECARS),
                "--json");
        assertThat(director.each("key"))
                .contains("character/002", "item/saltmarsh/harbor/beacon-pier")
                .doesNotContain("character/000");
        assertThat(director.err()).contains("only the login's own characters");
    }

    @Test
    void anEditToAPlayingCharacterIsHeldAndWithWaitLandsOnTheirLogoutSave() {
        long renown = Long.parseLong(get("character/000", "metadata.renown"));
        demo.join();
        demo.play();
        assertThat(cli.raw("players", "@demo").out()).contains("Gull", "s ago, so probably playing", "character/000");
        Cli.Result held = cli.raw("add", "@demo", "character/000", "metadata.renown", "1000", "--apply", "--json");
        assertThat(List.of(held.exit(), held.each("outcome"))).containsExactly(1, List.of("held"));
        CompletableFuture<Cli.Result> waiting = CompletableFuture.supplyAsync(
                () -> cli.raw("add", "@demo", "character/000", "metadata.renown", "1000", "--apply", "--wait"));
        demo.play();
        demo.leave();
        assertThat(waiting.join().exit()).isZero();
        assertThat(get("character/000", "metadata.renown")).isEqualTo(Long.toString(renown + 1020));
    }

    @Test
    void theGameServerKicksASaveThatWasForcedToFail() {
        assertThat(cli.raw("set", "@demo", "character/000", "metadata.schemaVersion", "9", "--apply")
                        .exit())
                .isOne();
        assertThat(cli.raw("set", "@demo", "character/000", "metadata.schemaVersion", "9", "--apply", "--force")
                        .exit())
                .isZero();
        demo.join();
        assertThat(news).singleElement().asString().contains("can't join", "NewerVersion");
    }

    @Test
    void aRunningZoneIsWrittenThroughItsSidecarAndAnotherStraightToTheDatabase() {
        assertThat(cli.raw("set", "@demo", "zone/saltmarsh/harbor", "data.weather", "\"Squall\"", "--apply")
                        .out())
                .contains("written", "can't confirm that the game applied");
        assertThat(cli.raw("get", part(Connection.Part.DATABASE), "zone/saltmarsh/harbor", "data.weather")
                        .out())
                .contains("Squall");
        assertThat(cli.raw("set", "@demo", "zone/saltmarsh/reedbeds", "data.bMarketOpen", "true")
                        .out())
                .contains("preview", "If zone reedbeds is running");
        assertThat(cli.raw("set", "@demo", "item/saltmarsh/harbor/mooring-east", "destroyed", "true", "--apply")
                        .out())
                .contains("written", "directly to the database");
    }

    @Test
    void theSidecarKeepsRedwoodsRules() {
        String address = part(Connection.Part.SIDECARS).replaceFirst(".*=", "");
        demo.join();
        try (Channel stranger = Channel.open(
                "The sidecar", ServerAddress.parse(address), Duration.ofSeconds(30), (event, payload) -> {})) {
            assertThatThrownBy(() -> stranger.ask(Events.PLAYER_AUTH, (JsonObject)
                            Fixtures.json("{'playerId':'player-gull','characterId':'000','token':'guess'}")))
                    .hasMessageContaining("token is invalid");
            stranger.ask(Events.SAVE_CHARACTERS, (JsonObject) Fixtures.json(
                    "{'id':'game-server','characters':[{'playerId':'player-gull','characterId':'000','data':{}}]}"));
        }
        assertThat(get("character/000", "data")).contains("schemaVersion");
        demo.leave();
        Path patch = Fixtures.write(
                game.root().resolve("patch"), "[{\"op\":\"add\",\"path\":\"/redwoodData/note\",\"value\":1}]");
        assertThat(cli.raw("patch", "@demo", "character/000", patch.toString(), "--apply", "--wait")
                        .exit())
                .isZero();
        demo.join();
        demo.leave();
        assertThat(get("character/000", "redwoodData")).contains("lastLocation").doesNotContain("note");
    }

    @Test
    void theRealmCreatesACharacterAndARevertArchivesIt() {
        try (Workspace workspace = Workspace.open(
                new Source.OfRealm(demo.connection()), null, Settings.in(game.home()), Passwords.none())) {
            Key unborn = workspace.characters().create("", "Zephyrine");
            assertThat(workspace.pushing().pushStaged(List.of(unborn), PushOptions.APPLY, Progress.NONE))
                    .extracting(Receipt::outcome)
                    .containsExactly(Outcome.WRITTEN);
            Key born = workspace.realm().search("Zephyrine").get(0).key();
            assertThat(cli.raw(
                                    "revert",
                                    "@demo",
                                    workspace.history().pushes().get(0).id(),
                                    "--apply")
                            .out())
                    .startsWith("written");
            assertThat(Characters.isArchived(workspace.read(born))).isTrue();
        }
    }

    @Test
    void productionNeedsConfirmAndCantBeUnmarked() {
        String database = part(Connection.Part.DATABASE);
        assertThat(cli.raw("connect", "live", "--database", database, "--environment", "production")
                        .exit())
                .isZero();
        assertThat(cli.raw("connect").out()).contains("@live", "production");
        assertThat(cli.raw("set", "@live", "character/001", "name", "\"X\"", "--apply")
                        .out())
                .contains("refused", "--message", "--confirm live");
        for (String[] many : List.of(
                new String[] {"migrate", "@live", "--apply"},
                new String[] {"add", "@live", "--where", "kind = \"character\"", "metadata.purse", "1", "--apply"})) {
            assertThat(cli.raw(many)).satisfies(run -> {
                assertThat(run.exit()).isOne();
                assertThat(run.out()).isEmpty();
                assertThat(run.err()).containsOnlyOnce("--confirm live");
            });
        }
        assertThat(cli.raw("set", database, "character/001", "name", "\"X\"", "--apply")
                        .exit())
                .isOne();
        assertThat(cli.raw("set", database, "character/001", "name", "\"X\"", "--apply", "--environment", "development")
                        .exit())
                .isEqualTo(2);
        assertThat(cli.raw(
                                "set",
                                "@live",
                                "character/001",
                                "name",
                                "\"X\"",
                                "--apply",
                                "-m",
                                "Why",
                                "--confirm",
                                "live",
                                "--servers-stopped")
                        .exit())
                .isZero();
        assertThat(cli.raw("connect", "live", "--remove").exit()).isZero();
        assertThat(cli.raw("ls", "@live").exit()).isEqualTo(2);
    }

    @Test
    void aSourceThatCantBeUsedExitsWithTwoAndEchoesNoPassword() throws IOException {
        String wrong = part(Connection.Part.DIRECTOR).replace("admin@", "admin:hunter2@");
        assertThat(List.of(
                        cli.raw("ls", wrong),
                        cli.raw("ls", "ws://admin:hunter2@127.0.0.1:" + Relay.freePort()),
                        cli.raw("ls", "@demo", wrong),
                        cli.raw("ls", game.home().toString(), "--director", wrong)))
                .allSatisfy(result -> {
                    assertThat(result.exit()).isEqualTo(2);
                    assertThat(result.err()).isNotEmpty().doesNotContain("hunter2");
                });
    }

    @Test
    void connectFillsAConnectionInFromTheBackendsFolderAndStoresNoSecret() {
        // The demo's folder has the database. Without its .uproject, it passes for a backend's.
        Path backend = Path.of(part(Connection.Part.DATABASE)).getParent();
        Folders.delete(backend.resolve("Saltmarsh.uproject"));
        Fixtures.write(
                backend.resolve("dendro-config.yaml"),
                "admin: {defaultUser: {username: admin, password: demo}}\ndirector: {frontend: {connection: {external: {host: director.localhost, port: "
                        + part(Connection.Part.DIRECTOR).replaceFirst(".*:", "") + "}}}}");

        Cli.Result connected = cli.raw("connect", "dev", "--backend", backend.toString(), "--save-interval", "2");

        assertThat(connected.err())
                .contains("Realm: Saltmarsh", "character: PlayerCharacter", "player: PlayerIdentity")
                .doesNotContain("failed");
        assertThat(cli.raw("get", "@dev", "character/000", "name").out()).contains("Maren");
        Connection saved = Settings.in(game.home()).connections().named("dev");
        assertThat(saved.get(Connection.Part.SAVE_INTERVAL)).isEqualTo("2");
        assertThat(saved.toJson().toString()).doesNotContain("admin:", "password");
    }

    @Test
    void theDemoLimitsLoginsAndDeletesWhatIsArchivedAndARevertBringsItBack() {
        for (int i = 0; i < 12; i++) {
            assertThat(cli.raw("ls", "@demo").err()).doesNotContain("Too many");
        }
        Cli.Result archived =
                cli.raw("set", "@demo", "character/001", "archivedAt", "\"2026-01-01T00:00:00.000Z\"", "--apply");
        assertThat(archived.out()).contains("written", "Archiving is deletion");
        demo.play();
        assertThat(cli.raw("get", "@demo", "character/001").exit()).isNotZero();

        assertThat(cli.raw(
                                "revert",
                                "@demo",
                                cli.raw("history", "@demo", "--json").each("id").get(0),
                                "--apply")
                        .exit())
                .isZero();
        assertThat(get("character/001", "archivedAt")).isEqualTo("null");
        assertThat(cli.raw("set", "@demo", "character/001", "name", "\"X\"", "--apply", "--servers-stopped")
                        .out())
                .contains("refused", "leave out --servers-stopped");
    }
}
