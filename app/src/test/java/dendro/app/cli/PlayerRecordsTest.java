package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.workspace.PlayerData;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Snapshots that build on each other, the figures against them, bundles, and erasure. */
class PlayerRecordsTest {
    @TempDir
    Path temp;

    private SupportDesk desk;

    @AfterEach
    void close() throws SQLException {
        // It is null if the test was skipped for lack of PostgreSQL.
        if (desk != null) {
            desk.close();
        }
    }

    private void pay(int sailor, int amount) {
        desk.ok("do", "pay", "character/00" + sailor, "--param", "amount=" + amount, "--apply");
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotStaysWholeWhenTheOnesBeforeItAreGone(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        desk.ok("snapshot", "nightly-2020-01-01");
        pay(0, 1);
        desk.ok("snapshot", "nightly-2020-01-02");
        pay(1, 2);
        desk.ok("snapshot", "kept");
        pay(2, 3);

        desk.ok("snapshot", "--nightly", "--keep", "3");
        assertThat(desk.ok("snapshot", "--nightly", "--keep", "3").err()).doesNotContain("Deleted");
        assertThat(desk.ok("snapshot", "--nightly", "--keep", "1").err())
                .contains("Deleted the snapshot nightly-2020-01-02");

        assertThat(desk.ok("snapshot", "--json").each("name"))
                .contains("kept")
                .noneMatch(name -> name.contains("2020"));
        desk.ok("reset", "kept", "--apply");
        assertThat(desk.gold()).containsExactly("101", "102", "100");
    }

    @ParameterizedTest
    @EnumSource
    void figuresAreGroupedAndComparedWithASnapshot(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        desk.ok("snapshot", "monday");
        pay(1, 50);
        desk.ok("do", "gift", "character/002", "--apply");

        Cli.Result byPlayer = desk.ok("stats", "metadata.gold", "--by", "playerId", "--against", "monday", "--json");

        assertThat(byPlayer.each("group")).containsExactlyInAnyOrder("player0", "player1");
        assertThat(byPlayer.each("sum")).containsExactlyInAnyOrder("100", "251");
        assertThat(byPlayer.each("change")).containsExactlyInAnyOrder("0", "51");
        assertThat(desk.ok("stats", "metadata.gold", "--json").out()).contains("\"mean\":117", "\"max\":150");
        assertThat(desk.ok("stats", "--items", "--json").out()).contains("potion", "\"sum\":3");
    }

    @ParameterizedTest
    @EnumSource
    void aBundleOpensAsASourceAndImportsIntoAFreeSlot(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        pay(2, 9);
        String bundle = temp.resolve("bug.zip").toString();
        desk.ok("export", "player/player1", bundle, "--anonymise", "--note", "Falls through the pier");
        Game tester = new Game(temp.resolve("tester")).character("000", "{'name':'Own'}");
        Cli cli = new Cli(tester);

        assertThat(cli.raw("ls", bundle, "--json").lines()).hasSize(2);
        assertThat(cli.raw("check", bundle).exit()).isZero();
        assertThat(cli.raw("add", bundle, "--where", "kind = character", "metadata.gold", "1", "--apply")
                        .exit())
                .isNotZero();
        assertThat(cli.run("import", bundle).exit()).isZero();
        assertThat(tester.characterFile("001")).doesNotExist();
        assertThat(cli.run("import", bundle, "--apply").exit()).isZero();

        assertThat(Stream.of("001", "002").map(id -> tester.stored(tester.characterFile(id), "metadata.gold")))
                .containsExactlyInAnyOrder("100", "109");
        assertThat(Fixtures.text(tester.characterFile("002"))).doesNotContain("Sailor", "player1");
    }

    @ParameterizedTest
    @EnumSource
    void aForgottenPlayerIsInNoRecordAndTheOthersStillRevert(SupportDesk.Place place) throws IOException {
        desk = new SupportDesk(temp, place);
        desk.ok("snapshot", "monday");
        desk.ok(
                "do",
                "pay",
                "--where",
                "kind = character",
                "--param",
                "amount=5",
                "--once",
                "outage",
                "-m",
                "Asked for by Sailor0",
                "--apply");
        String push = desk.lastPush();
        desk.ok("snapshot", "tuesday");
        desk.ok("forget", "player0");
        assertThat(desk.records()).contains("Sailor0", "player0");

        assertThat(desk.ok("forget", "player0", "--apply").out()).contains("keeps character/000");

        assertThat(desk.records()).contains("Sailor1").doesNotContain("Sailor0", "player0");
        assertThat(desk.ok("forget").out()).contains(PlayerData.digest("player0"));
        desk.ok("revert", push, "--apply");
        assertThat(desk.gold()).containsExactly("105", "100", "100");
        desk.ok("reset", "tuesday", "--apply");
        assertThat(desk.gold()).containsOnly("105");
    }
}
