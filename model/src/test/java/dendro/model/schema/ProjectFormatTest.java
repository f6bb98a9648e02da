package dendro.model.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.infer.Inference;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFormatTest {
    private static Report check(ProjectFile file, String character) {
        return new Checker(file.project())
                .check(new Save(Key.character("", "000"), Document.of(Fixtures.json(character)), Origin.NOWHERE));
    }

    private static ProjectFile of(String json) {
        return ProjectFile.of(Path.of("dendro.json"), Document.of(Fixtures.json(json)), Map.of());
    }

    @Test
    void theStoredFileOfFormat2Opens() {
        ProjectFile file = ProjectFile.read(Path.of("src/test/resources/format-2/project/dendro.json"));

        assertThat(file.mistakes()).isEmpty();
        assertThat(check(
                                file,
                                "{'metadata':{'schemaVersion':1,'grip':'Both hands','rank':11,'ammo':{'Captain':65535},'mount':'None'}}")
                        .problems())
                .isEmpty();
    }

    @Test
    void before422CreatorDataIsHeldToTheMetadatasVersion() {
        String project = "{'plugin':'%s','character':{'metadata':{'latest':1},'characterCreatorData':{'latest':2}}}";
        String saved = "{'characterCreatorData':{'schemaVersion':2}}";

        assertThat(check(of(project.replace("%s", "4.2.2")), saved).loads()).isTrue();
        ProjectFile old = of(project.replace("%s", "4.2.1"));
        assertThat(check(old, saved).problems().get(0).message()).contains("Update the plugin");
        assertThat(old.mistakes()).singleElement().asString().contains("won't load");
        assertThat(check(of("{'plugin':'4.1','character':{'metadata':{'latest':3}}}"), saved)
                        .loads())
                .isTrue();
    }

    @Test
    void aFileOfFormat1MayHaveItsOwnTypeByANameThatIsBuiltInNow() {
        assertThat(of("{'format':1,'structs':{'int8':{'v':'int32'}},'world':{'struct':'int8'}}")
                        .mistakes())
                .isEmpty();
    }

    @Test
    void initReadsEnumsKeysAndNarrowIntegersFromHeadersAndMarksTheFormat(@TempDir Path temp) {
        Game game = new Game(temp)
                .character("000", "{'id':'000','metadata':{'schemaVersion':0,'grip':'Both hands','ammo':{'Huge':1}}}")
                .file("Source/Rover.h", """
    UENUM() enum EGrip { OneHanded UMETA(DisplayName = "One hand"), TwoHanded UMETA(DisplayName = "Both hands") };
    UENUM() enum class ESize : uint8 { Small = 1, Large = 1 << 2 UMETA(DisplayName = "Big"), Huge };
    USTRUCT() struct FRover { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() TEnumAsByte<EGrip> Grip; UPROPERTY() TMap<ESize, uint16> Ammo; };
    UCLASS() class ARover : public ACharacter { UPROPERTY() FRover Metadata; };
    """);
        Inference inference = new Inference(game.root().resolve("dendro.json"), null);
        inference.readHeaders(game.root().resolve("Source"), Progress.NONE);
        try (Workspace workspace = game.open()) {
            workspace.scan(save -> save, inference::add, Progress.NONE);
        }
        JsonObject root = (JsonObject) inference.proposal().after().requireRoot();

        assertThat(root.get("format")).hasToString("2");
        assertThat(JsonPath.parse("structs.Rover.ammo").get(root)).hasToString("\"map<ESize,uint16>\"");
        assertThat(JsonPath.parse("enums.ESize").get(root))
                .isEqualTo(Fixtures.json("[{'name':'Small','value':1},{'name':'Large','value':4},'Huge']"));
        assertThat(check(
                                ProjectFile.of(Path.of("dendro.json"), Document.of(root), Map.of()),
                                "{'metadata':{'schemaVersion':0,'grip':'Both hands','ammo':{'Huge':1}}}")
                        .problems())
                .isEmpty();
    }

    @Test
    void aStoredFileOfFormatTwoKeepsItsPinsInventoriesAndMigrationRule() {
        Project project = ProjectFile.read(Path.of("src/test/resources/game-views-2/dendro.json"))
                .project();

        assertThat(project.isMigratedByDendro()).isTrue();
        assertThat(project.game().pinned()).containsExactly(JsonPath.parse("metadata.mood"));
        assertThat(project.game().containers().get("Rover.finds").count()).isEqualTo(JsonPath.of("qty"));
    }
}
