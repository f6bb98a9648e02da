package dendro.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanJvmTest {
    /** Any option that isn't passed on keeps a command in the first JVM. */
    private static final String STAY = "-XX:TieredStopAtLevel=1";

    private Path home;
    private Path game;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        home = temp.resolve("home");
        game = Fixtures.sample(temp.resolve("100% a+b game"));
    }

    @Test
    void onlyCommandsThatWriteNothingMoveAndOnlyFromAJvmThatNobodySetUp() {
        assertThat(List.of("check game", "ls game --json", "migrate game"))
                .allMatch(line -> ScanJvm.isScan(line.split(" ")));
        assertThat(List.of("check", "game", "set game", "migrate game --apply", "ls game --project /dev/fd/63"))
                .noneMatch(line -> ScanJvm.isScan(line.split(" ")));
        assertThat(ScanJvm.takesOptions(List.of("-Xmx512m", "-Duser.language=tr")))
                .isTrue();
        assertThat(ScanJvm.takesOptions(List.of("-Xmx512m", STAY))).isFalse();
    }

    @Test
    void theSecondJvmGivesTheSameOutputMessagesAndExitCode() throws Exception {
        for (List<String> arguments : List.of(
                List.of("check", game.toString(), "--json"),
                List.of("migrate", game.toString()),
                List.of("ls", game.toString(), "say \"what\" *", ""))) {
            assertThat(outcome(start("-Xmx48m", arguments))).isEqualTo(outcome(start(STAY, arguments)));
        }
    }

    @Test
    void theSecondJvmEndsWhenTheFirstIsKilled() throws Exception {
        Path slow = home.resolveSibling("slow");
        Fixtures.write(slow.resolve("m.js"), "function migrate(data) { for (;;) {} }");
        Fixtures.write(
                slow.resolve("dendro.json"),
                Fixtures.json(
                                "{'format':1,'character':{'metadata':{'latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}}}")
                        .toString());
        IntStream.range(100, 1000)
                .forEach(i -> Fixtures.write(
                        slow.resolve("Characters/" + i + ".json"), "{\"metadata\":{\"schemaVersion\":0}}"));
        Process first = start("-Xmx64m", List.of("check", slow.toString()));
        Fixtures.await("the second JVM", () -> first.children().findAny().isPresent());
        ProcessHandle second = first.children().findAny().orElseThrow();

        first.toHandle().destroyForcibly();

        try {
            Fixtures.await("its end", () -> second.info().command().isEmpty());
        } finally {
            second.destroyForcibly();
        }
    }

    private Process start(String option, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                option,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(arguments);
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        process.environment().put("DENDRO_HOME", home.toString());
        return process.start();
    }

    private static String outcome(Process process) throws IOException, InterruptedException {
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }
}
