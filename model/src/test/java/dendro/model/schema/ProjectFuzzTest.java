package dendro.model.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Checker;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Fuzz;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.save.Save;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFuzzTest {
    private static final Path SAMPLE = Path.of("../sample-data/dendro.json");

    @TempDir
    Path home;

    @Test
    void aDamagedProjectFileHasMistakesOrChecksASave() {
        Json good = Document.read(SAMPLE).requireRoot();
        Save old;
        try (Workspace sample = Workspace.open(Path.of("../sample-data/OldSaves/0.9"), null, Settings.in(home))) {
            old = sample.find("character/000").get(0);
        }
        Fuzz.run(300, random -> {
            String text = random.nextInt(4) == 0
                    ? Fuzz.text(good.pretty(), random)
                    : Fuzz.tree(Fuzz.tree(good, random), random).pretty();

            ProjectFile file = ProjectFile.of(SAMPLE, Document.read(text.getBytes(UTF_8)), Map.of());

            assertThat(file.mistakes().stream().anyMatch(Mistake::blocking)).isNotEqualTo(file.isUsable());
            if (file.isUsable()) {
                assertThat(file.project().game().catalog().describe("rope").label())
                        .isNotEmpty();
                assertThat(new Checker(file.project()).check(old).key()).isEqualTo(old.key());
            }
        });
    }

    @Test
    void aTypeThatNestsWithoutEndIsAMistake() {
        Json project = Fixtures.json(
                "{'structs':{'S':{'a':'" + "array<".repeat(20_000) + "bool" + ">".repeat(20_000) + "'}}}");

        assertThat(ProjectFile.of(SAMPLE, Document.of(project), Map.of()).mistakes())
                .singleElement()
                .asString()
                .contains("limit of 256 levels");
    }
}
