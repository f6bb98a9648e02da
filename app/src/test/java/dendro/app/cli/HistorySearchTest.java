package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class HistorySearchTest {
    private Path home;
    private Game game;
    private Cli cli;

    @BeforeEach
    void push(@TempDir Path temp) {
        game = new Game(temp);
        home = game.home();
        Stream.of("000", "001")
                .forEach(id ->
                        game.character(id, "{'id':'" + id + "','name':'N','metadata':{'schemaVersion':0,'gold':1}}"));
        cli = new Cli(game);
        cli.run("add", "--where", "kind = character", "metadata.gold", "5", "--message", "Outage payout", "--apply");
        cli.run(
                "set",
                "character/001",
                "metadata.gold",
                "9",
                "--message",
                "=Ticket \"7\", refund",
                "--force",
                "--apply");
    }

    private List<String> saves(String... filter) {
        return cli.run(
                        "history",
                        Stream.concat(Stream.of("--json"), Stream.of(filter)).toArray(String[]::new))
                .each("saves");
    }

    @Test
    void eachOptionNarrowsTheListAndTheyCombine() {
        String user = System.getProperty("user.name");
        String time = cli.run("history", "--json").each("time").get(1);

        assertThat(saves("--search", "OUTAGE")).containsExactly("2");
        assertThat(saves("--forced")).containsExactly("1");
        assertThat(saves("--user", user.toUpperCase(Locale.ROOT))).containsExactly("1", "2");
        assertThat(saves("--user", user + "x")).isEmpty();
        assertThat(saves("--since", time)).containsExactly("1", "2");
        assertThat(saves("--until", "2001-01-01")).isEmpty();
        assertThat(saves("--key", "character/000")).containsExactly("2");
        assertThat(saves("--key", "character/001", "--search", "payout")).containsExactly("2");
        assertThat(cli.run("history", "--forced").err()).contains("1 of 2 pushes.");
        assertThat(cli.run("history", "--since", "31.1.2026").exit()).isEqualTo(2);
    }

    @Test
    void aSaveThatIsGoneStillHasItsHistory() throws IOException {
        Files.delete(game.characterFile("001"));

        assertThat(cli.run("history", "--key", "character/001").out())
                .contains("metadata.gold: 1 -> 6", "metadata.gold: 6 -> 9");
        assertThat(cli.run("history", "--key", "character/007").err()).contains("no save character/007");
    }

    @Test
    void aMessageStaysTextInCsv() {
        assertThat(cli.run("history", "--forced", "--csv").out().lines())
                .satisfiesExactly(
                        header -> assertThat(header)
                                .isEqualTo(
                                        "id,time,user,message,saves,forced,unfinished,proposal,proposedBy,importedBy,held"),
                        row -> assertThat(row).endsWith(",\"'=Ticket \"\"7\"\", refund\",1,true,false,,,,0"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void otherUsersCantReadTheJournalOrSnapshotsButAGroupKeepsWhatItHad() throws IOException {
        Files.setPosixFilePermissions(
                Files.createDirectory(home.resolve("snapshots")), PosixFilePermissions.fromString("rwxr-xr-x"));

        cli.run("snapshot", "start");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("journal"))))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("snapshots"))))
                .isEqualTo("rwxr-x---");
    }
}
