package dendro.app.cli;

import static dendro.model.fixtures.Fixtures.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.file.Pause;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Player;
import dendro.model.json.Document;
import dendro.model.workspace.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show: being killed, running beside others, and a hostile environment. */
class ProcessTest {
    private static final int CHARACTERS = 1200;
    private static final int KILLS = 12;

    private Game game;
    private Cli cli;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp)
                .project(
                        "{'character':{'metadata':{'latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}}}")
                .file("m.js", "function migrate(data) { data.gold *= 100 }")
                .character("000", "{'name':'Ash','metadata':{'schemaVersion':1,'gold':100,'level':0}}");
        cli = new Cli(game);
    }

    @Test
    void aMigrationThatIsKilledOverAndOverLosesNothingMultipliesEachSaveOnceAndReverts() throws Exception {
        List<Path> files = IntStream.range(0, CHARACTERS)
                .mapToObj(i -> game.characterFile(String.format(Locale.ROOT, "%03d", i)))
                .toList();
        IntFunction<byte[]> old = i -> Document.of(json("{'metadata':{'schemaVersion':0,'gold':" + (i + 1) + "}}"))
                .bytes();
        IntFunction<byte[]> migrated =
                i -> Document.of(json("{'metadata':{'schemaVersion':1,'gold':" + (i + 1) * 100 + "}}"))
                        .bytes();
        IntStream.range(0, CHARACTERS).forEach(i -> Fixtures.write(files.get(i), old.apply(i)));
        Map<String, String> original = Fixtures.snapshot(game.root());
        Random random = new Random(7);
        int interrupted = 0;

        for (int kill = 0; kill < KILLS; kill++) {
            int reached = IntStream.range(0, CHARACTERS)
                    .filter(i -> Arrays.equals(Fixtures.bytes(files.get(i)), old.apply(i)))
                    .findFirst()
                    .orElse(CHARACTERS);
            int target = reached + random.nextInt(CHARACTERS / KILLS);
            if (target >= CHARACTERS) {
                break;
            }
            int pushes = cli.run("history", "--json").lines().size();
            Path journal = game.home().resolve("journal");
            // Every third kill comes as the journal is being written, the others amid the writes to the source.
            BooleanSupplier moment = kill % 3 == 2
                    ? () -> Folders.children(Folders.children(journal).get(0)).size() > pushes + 1
                    : () -> !Arrays.equals(Fixtures.bytes(files.get(target)), old.apply(target));
            Process process = cli.process("migrate", "--apply")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            while (process.isAlive() && !moment.getAsBoolean()) {
                Pause.of(Duration.ofMillis(1));
            }
            interrupted += process.destroyForcibly().waitFor() == 0 ? 0 : 1;

            IntStream.range(0, CHARACTERS)
                    .forEach(i -> assertThat(List.of(old.apply(i), migrated.apply(i)))
                            .contains(Fixtures.bytes(files.get(i))));
            assertThat(Fixtures.snapshot(game.root()).keySet())
                    .filteredOn(name -> name.endsWith(".json"))
                    .hasSize(CHARACTERS + 1);
        }

        assertThat(interrupted).isGreaterThan(3);
        Cli.Result history = cli.run("history", "--json");
        assertThat(history.err()).contains("was interrupted", "dendro resume");
        assertThat(Fixtures.snapshot(game.root()).keySet())
                .as("the next start removes temporary files")
                .isEqualTo(original.keySet());
        assertThat(cli.run("resume", history.each("id").get(0), "--apply").exit())
                .isZero();
        assertThat(cli.run("migrate", "--apply").out()).isEmpty();
        IntStream.range(0, CHARACTERS)
                .forEach(i -> assertThat(Fixtures.bytes(files.get(i))).isEqualTo(migrated.apply(i)));
        assertThat(cli.run("history").err()).isEmpty();

        cli.run("history", "--json")
                .each("id")
                .forEach(id ->
                        assertThat(cli.run("revert", id, "--apply").exit()).isZero());
        assertThat(Fixtures.changed(original, Fixtures.snapshot(game.root()))).isEmpty();
    }

    @Test
    void whileTheGameSavesTwiceASecondAnEditIsHeldOrWaitsAndNeitherSideIsLost() throws Exception {
        Settings.in(game.home()).setSafety("", Duration.ofDays(90), Duration.ofSeconds(2));
        Player player = new Player(game.characterFile("000"), "metadata.level", Duration.ofMillis(500));
        Process waiting;
        try (player) {
            waiting = cli.process("add", "character/000", "metadata.gold", "500", "--apply", "--wait")
                    .start();
            Cli.Result held = Cli.finish(cli.process("add", "character/000", "metadata.gold", "1", "--apply")
                    .start());
            assertThat(held.exit() + " " + held.out()).startsWith("1 held");
            int level = player.level();
            Fixtures.await("three more saves", () -> player.level() > level + 3);
            assertThat(waiting.isAlive()).isTrue();
        }

        assertThat(Cli.finish(waiting).out()).contains("written");
        assertThat(game.stored(game.characterFile("000"), "metadata"))
                .isEqualTo("{'schemaVersion':1,'gold':600,'level':" + player.level() + "}");
    }

    @Test
    void severalDendrosAtOnceEachAddOnceAndAreAllInTheHistory() throws Exception {
        List<Process> admins = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            admins.add(cli.process("add", "character/000", "metadata.gold", "10", "--apply")
                    .start());
        }
        for (Process admin : admins) {
            assertThat(Cli.finish(admin).out()).startsWith("written");
        }

        assertThat(game.stored(game.characterFile("000"), "metadata.gold")).isEqualTo("150");
        assertThat(cli.run("history", "--json").each("saves")).hasSize(5).containsOnly("1");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void whenTheDiskFillsTheOldFileIsWholeAndNothingStrayIsLeft() throws Exception {
        game.play(game.characterFile("000"), "name", "'" + "A".repeat(100_000) + "'");
        Map<String, String> before = Fixtures.snapshot(game.root());
        ProcessBuilder process = cli.process("set", "character/000", "metadata.gold", "1", "--apply");
        process.command().addAll(0, List.of("bash", "-c", "ulimit -f 32 && exec \"$@\"", "-"));

        Cli.Result result = Cli.finish(process.start());

        assertThat(result.exit() + " " + result.out()).startsWith("1 failed").contains("Can't write", "000.json");
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anArgumentThatThePosixLocaleDamagesIsRefusedAndNoJavaFxIsLoaded() throws Exception {
        ProcessBuilder process = cli.process("set", "character/000", "name", "--string", "--apply");
        process.command().add(1, "-verbose:class");
        process.command().addAll(0, List.of("bash", "-c", "exec \"$@\" $'\\xd0\\x81\\xd0\\xb6'", "-"));
        process.environment().put("LC_ALL", "C");

        assertThat(Cli.finish(process.start()).out())
                .contains("Use a UTF-8 locale")
                .doesNotContain(" javafx.");
        assertThat(game.stored(game.characterFile("000"), "name")).isEqualTo("'Ash'");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatCantBeWrittenIsAFailure() throws Exception {
        Process process = cli.process("ls", "--csv")
                .redirectErrorStream(false)
                .redirectOutput(Path.of("/dev/full").toFile())
                .start();

        assertThat(new String(process.getErrorStream().readAllBytes(), UTF_8)).contains("The output is incomplete");
        assertThat(process.waitFor()).isOne();
    }

    @Test
    void aWordBeforeTheCommandIsRefusedAndNothingIsWritten() {
        Cli.Result result =
                cli.raw("preview", "set", game.root().toString(), "character/000", "name", "--string", "Bo", "--apply");

        assertThat(result.exit() + result.err()).startsWith("2The command set must be the first word");
        assertThat(game.stored(game.characterFile("000"), "name")).isEqualTo("'Ash'");
    }

    @Test
    void csvForExcelStartsWithAByteOrderMark() {
        assertThat(cli.run("ls", "--csv", "--bom").out())
                .isEqualTo("\ufeff" + cli.run("ls", "--csv").out());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @EnabledIfSystemProperty(named = "user.name", matches = "root")
    void whatTheSuperuserCreatesBelongsToTheOwnerOfItsFolder() throws IOException {
        Path other = Files.createDirectories(game.root().resolveSibling("other/Saved/Persistence"));
        Files.setAttribute(other, "unix:uid", 4321);

        assertThat(cli.run("copy", "character/000", other.toString(), "--apply").exit())
                .isZero();

        assertThat(Files.getAttribute(other.resolve("Characters"), "unix:uid")).isEqualTo(4321);
        assertThat(Files.getAttribute(other.resolve("Characters/000.json"), "unix:uid"))
                .isEqualTo(4321);
    }
}
