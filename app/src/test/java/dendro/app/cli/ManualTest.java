package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.home.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine.Command;

/** What the manual and the help promise. */
class ManualTest {
    @TempDir
    Path temp;

    @Test
    void theLibraryExampleCompilesAgainstTheModelAndRuns() throws Exception {
        Matcher example =
                Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of("../docs/library.md")));
        assertThat(example.find()).isTrue();
        Game game = new Game(temp);
        Fixtures.sample(game.root());
        ProcessBuilder process = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Fixtures.write(temp.resolve("Compensate.java"), example.group(1))
                        .toString(),
                game.root().toString());
        process.environment().put("DENDRO_HOME", game.home().toString());
        Cli.Result result = Cli.finish(process.redirectErrorStream(true).start());
        assertThat(result.exit() + " " + result.out())
                .startsWith("0 ")
                .contains("character/000: written", "character/005 doesn't load");
        assertThat(game.stored(game.characterFile("000"), "metadata.purse")).isEqualTo("1158");
    }

    @Test
    void everyCommandIsInTheManualAndTheCompletionAndHasAnExample() throws IOException {
        Cli cli = new Cli(new Game(temp));
        String manual = Files.readString(Path.of("../docs/command-line.md"));
        String completion = cli.raw("completion").out();
        assertThat(Commands.all())
                .extracting(command -> command.getAnnotation(Command.class).name())
                .allSatisfy(name -> {
                    assertThat(manual).contains("| `" + name);
                    assertThat(completion).contains("_picocli_dendro_" + name.replace("-", ""));
                    assertThat(cli.raw(name, "--help").out()).contains("Example", "dendro " + name);
                });
        assertThat(cli.raw("help", "add").out())
                .isEqualTo(cli.raw("add", "--help").out());
        assertThat(cli.raw("chek", "x").err()).contains("did you mean check?");
        assertThat(cli.raw("--version").out()).matches("Dendro \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void everyLinkLeadsToAPageAndAHeadingThatExist() throws IOException {
        List<Path> pages = Stream.concat(
                        Stream.of(Path.of("../README.md")),
                        Folders.children(Path.of("../docs")).stream()
                                .filter(page -> page.toString().endsWith(".md")))
                .toList();
        for (Path page : pages) {
            for (java.util.regex.MatchResult link : Pattern.compile("]\\(([^:)#]*)(?:#([^)]*))?\\)")
                    .matcher(Files.readString(page))
                    .results()
                    .toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("%s in %s", link.group(), page).exists();
                if (link.group(2) != null) {
                    assertThat(Files.readAllLines(target).stream()
                                    .filter(line -> line.startsWith("#"))
                                    .map(line -> line.toLowerCase(Locale.ROOT)
                                            .replaceAll("^#+ |[^\\w -]", "")
                                            .replace(' ', '-')))
                            .as("%s in %s", link.group(), page)
                            .contains(link.group(2));
                }
            }
        }
    }

    @Test
    void theLogKeepsNoPassword() {
        Log log = new Log(temp);
        log.write(
                "Can't open postgresql://u:hunter2@localhost/x",
                new IllegalStateException("ws://admin:hunter2@localhost:1"));
        assertThat(log.read())
                .contains("postgresql://u:***@localhost/x", "IllegalStateException")
                .doesNotContain("hunter2");
    }
}
