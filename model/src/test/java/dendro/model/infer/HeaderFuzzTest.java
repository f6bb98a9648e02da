package dendro.model.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Fuzz;
import dendro.model.fixtures.Game;
import dendro.model.json.Document;
import dendro.model.save.Progress;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeaderFuzzTest {
    private Game game;

    @BeforeEach
    void create(@TempDir Path temp) {
        game = Proposals.metadata(new Game(temp), "{'schemaVersion':0,'gold':1}");
    }

    private ProjectProposal propose(String before, String members) {
        return Proposals.withHeader(
                game,
                before
                        + "\nUSTRUCT() struct FMetadata { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() int32 Gold; UPROPERTY() "
                        + members + "; };");
    }

    @Test
    void aDamagedHeaderStillGivesAProjectFileThatCanBeUsed() {
        String good = Fixtures.text(Path.of("src/test/resources/headers/SailorTypes.h"));
        Path header = game.file("Types.h", good).root().resolve("Types.h");
        try (Workspace workspace = game.open()) {
            Fuzz.run(80, random -> {
                Fixtures.write(header, Fuzz.text(Fuzz.text(good, random), random));
                Document proposed = workspace
                        .projectSetup()
                        .propose(header, null, Progress.NONE)
                        .after();
                assertThat(ProjectFile.of(header.resolveSibling("dendro.json"), proposed, Map.of())
                                .mistakes())
                        .isEmpty();
            });
        }
    }

    @Test
    void aConstantThatNamesItselfGivesNoDefault() {
        ProjectProposal proposal = propose("constexpr int32 Size = Grid::Size * Grid::Size;", "int32 Cells = Size");

        assertThat(Proposals.at(proposal, "structs.Metadata.cells")).isEqualTo("'int32'");
    }

    @Test
    void bracketsWithoutEndGiveNoDefault() {
        assertThat(Proposals.at(
                        propose("", "int32 N = " + "(".repeat(5_000) + "1" + ")".repeat(5_000)), "structs.Metadata.n"))
                .isEqualTo("'int32'");
        assertThat(Proposals.at(
                        propose("", "FVector V = " + "FVector(".repeat(5_000) + "1" + ")".repeat(5_000)),
                        "structs.Metadata.v"))
                .isEqualTo("'vector'");
    }

    @Test
    void aTypeThatNestsWithoutEndBecomesAnyAtItsDeepest() {
        ProjectProposal proposal = propose("", "TArray<".repeat(10_000) + "int32" + " >".repeat(10_000) + " Deep");

        assertThat(Proposals.at(proposal, "structs.Metadata.deep"))
                .isEqualTo("'" + "array<".repeat(64) + "any" + ">".repeat(64) + "'");
    }
}
