package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The save generator's folder, whose faults are known. */
class GeneratedFolderTest extends Bench {

    private void generate(Path temp, String... options) throws Exception {
        game = new Game(temp);
        Fixtures.generated(game.root(), options);
        workspace = game.open();
    }

    @Test
    void everyFaultIsReportedAndNothingElse(@TempDir Path temp) throws Exception {
        generate(temp);
        List<String> found = new ArrayList<>();

        workspace.check(
                report -> report.problems()
                        .forEach(problem -> found.add(report.key() + "\t" + problem.kind() + "\t" + report.loads())),
                Progress.NONE);

        assertThat(found)
                .containsExactlyElementsOf(Files.readAllLines(game.root().resolve("faults.tsv")).stream()
                        .skip(1)
                        .toList());
    }

    @Test
    void migratingChangesExactlyWhatTheStepsSayInEveryEncoding(@TempDir Path temp) throws Exception {
        generate(temp, "--clean", "--characters", "40");
        Map<Path, Document> expected = new HashMap<>();
        for (int i = 0; i < 40; i++) {
            Path file = game.characterFile(String.format(Locale.ROOT, "%03d", i));
            Document stored = i < 13
                    ? Document.read(file)
                    : Document.read(file)
                            .withEncoding(List.of(Encoding.values()).get(i / 3 % Encoding.values().length));
            Fixtures.write(file, stored.bytes());
            expected.put(file, i % 3 == 0 ? stored : stored.withText(migratedByHand(stored.text())));
        }

        assertThat(outcomes(migrate())).hasSize(26).containsOnly(Outcome.WRITTEN);

        expected.forEach((file, document) ->
                assertThat(Fixtures.bytes(file)).as("%s", file).isEqualTo(document.bytes()));
        assertThat(migrate()).isEmpty();
    }

    private static String migratedByHand(String text) {
        return Pattern.compile("\"(?:coins|gold)\": ([\\d.]+),(\\s*\"tutorialSeen\": true,)?")
                .matcher(text)
                .replaceAll(gold -> "\"gold\": " + Math.round(Double.parseDouble(gold.group(1)) * 100) + ",")
                .replaceFirst("(\"metadata\":\\s*\\{\\s*\"schemaVersion\": )\\d", "$12")
                .replaceFirst("(\"equippedInventory\":\\s*\\{\\s*\"schemaVersion\": )\\d", "$11")
                .replace("\"qty\"", "\"count\"")
                .replace("\"Wizard\"", "\"Mage\"");
    }
}
