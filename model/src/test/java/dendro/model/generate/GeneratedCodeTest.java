package dendro.model.generate;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.lint.Finding;
import dendro.model.save.Progress;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Workspace;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedCodeTest {
    private static final Path STANDIN = Path.of("src/test/resources/unreal-standin");
    private static final String STEPS = """
    {'to':1,'step':'rename','path':'coins','newName':'purse'},
    {'to':1,'step':'move','path':'hp','newPath':'vitals.health'},
    {'to':1,'step':'rename','path':'bag[*].amount','newName':'count'},
    {'to':1,'step':'remove','path':'bag[0]'},
    {'to':1,'step':'set','path':'camps.*.mana','value':4,'ifMissing':true},
    {'to':1,'step':'convert','path':'guildId','type':'string'},
    {'to':2,'step':'rename','path':'purse','newName':'gold'},
    {'to':2,'step':'convert','path':'gold','type':'int32','round':'nearest'},
    {'to':2,'step':'convert','path':'debt','type':'int32','round':'floor'},
    {'to':2,'step':'convert','path':'bBrave','type':'bool'},
    {'to':2,'step':'replace','path':'title','values':{'Sir':'Dame \\'Ø\\' ??/ 😀'}},
    {'to':2,'step':'replace','path':'bag[*].count','values':{'0':1}},
    {'to':2,'step':'move','path':'old.mana','newPath':'vitals.mana'},
    {'to':2,'step':'remove','path':'old'}""";

    private Game game;
    private Path cpp;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp)
                .file("Tor.uproject", "{}")
                .file("Source/Tor/Public/Hero.h", """
    #pragma once
    #include "CoreMinimal.h"
    class USIOJsonObject;
    class URedwoodCharacterComponent;
    class ACharacter {};
    USTRUCT() struct FVitals { GENERATED_BODY() UPROPERTY() int32 Health = 100; UPROPERTY() int32 Mana = 0; };
    USTRUCT() struct FSlot { GENERATED_BODY() UPROPERTY() FString Item; UPROPERTY() int32 Count = 0; };
    USTRUCT() struct FSheet { GENERATED_BODY()
      UPROPERTY() int32 SchemaVersion = 2;
      UPROPERTY() int32 Gold = 7;
      UPROPERTY() int32 Debt = 0;
      UPROPERTY() FString Title;
      UPROPERTY() FString GuildID;
      UPROPERTY() bool bBrave = false;
      UPROPERTY() FVitals Vitals;
      UPROPERTY() TArray<FSlot> Bag;
      UPROPERTY() TMap<FString, FVitals> Camps;
    };
    UCLASS()
    class AHero : public ACharacter { GENERATED_BODY()
      UPROPERTY() FSheet Metadata;
      // Functions
    };
    """)
                .file("Source/Tor/Private/Hero.cpp", """
    AHero::AHero() {
      Redwood = CreateDefaultSubobject<URedwoodCharacterComponent>(TEXT("Redwood"));
      Redwood->bUseCharacterCreatorData = false;
      Redwood->bUseEquippedInventory = false;
      Redwood->bUseNonequippedInventory = false;
      Redwood->bUseData = false;
      Redwood->LatestMetadataSchemaVersion = 2;
    }
    """);
        Fixtures.write(game.characterFile("000"), "{}");
        try (Workspace workspace = game.open()) {
            workspace.projectSetup().write(workspace.projectSetup().propose(null, null, Progress.NONE));
        }
        cpp = game.root().resolve("Source/Tor/Private/Hero.dendro.cpp");
        useSteps(STEPS);
    }

    @Test
    void theCompiledFunctionsMakeWhatDendroMakes() throws Exception {
        Generation generation = generate();
        game.edit(
                "Source/Tor/Public/Hero.h",
                "// Functions",
                generation.functions().stream()
                        .map(MigrationFunction::declarationToAdd)
                        .collect(Collectors.joining("\n")));
        Path program = game.root().resolve("play");
        Fixtures.require(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "g++"))),
                "g++");
        assertThat(run(
                        "",
                        "g++",
                        "-std=c++17",
                        "-Wall",
                        "-Wshadow",
                        "-Werror",
                        "-I" + STANDIN,
                        "-I" + game.root().resolve("Source/Tor/Public"),
                        cpp.toString(),
                        STANDIN.resolve("Play.cpp").toString(),
                        "-o",
                        program.toString()))
                .isEmpty();
        List<Json> fields = Stream.of(
                        "{'schemaVersion':0}",
                        "{'schemaVersion':0,'COINS':2.5,'hp':30,'debt':-1.5,'guildId':12,'bBrave':1,'title':'Sir','old':{'mana':3},'bag':[{'item':'a','amount':1},{'item':'b','amount':0},{'item':'c'}],'camps':{'x':{},'y':{'mana':1},'z':{'mana':null}}}",
                        "{'schemaVersion':0,'coins':-2.5,'vitals':{},'hp':null,'title':'sir','bBrave':'true','debt':'3.9'}",
                        "{'schemaVersion':1,'purse':'8.49','vitals':{'health':5},'bag':[{'item':'a','count':0}],'camps':{'x':{}}}",
                        "{'schemaVersion':2,'gold':3,'title':'Sir'}")
                .map(Fixtures::json)
                .toList();

        List<String> saved =
                run(fields.stream().map(field -> field + "\n").collect(Collectors.joining()), program.toString());

        assertThat(saved).hasSameSizeAs(fields);
        for (int i = 0; i < fields.size(); i++) {
            Fixtures.write(
                    game.characterFile("000"),
                    Document.of(JsonObject.EMPTY.with("metadata", fields.get(i)))
                            .bytes());
            try (Workspace workspace = game.open()) {
                Json expected = workspace
                        .checker()
                        .asLoaded(workspace.find("character/000").get(0))
                        .get("metadata");
                assertThat(Json.parse(saved.get(i)).sameValue(expected))
                        .as("%s, and in Dendro %s", saved.get(i), expected)
                        .isTrue();
            }
        }
        assertThat(findings()).isEmpty();
    }

    @Test
    void lintNoticesOutdatedCodeAndAnEditedFileIsNeverOverwritten() {
        generate();
        Fixtures.write(cpp, Fixtures.text(cpp).replace("\n", "\r\n"));
        assertThat(findings()).doesNotContain(Finding.Kind.OUTDATED_CODE);

        useSteps(STEPS.replace("floor", "ceil"));
        assertThat(findings()).contains(Finding.Kind.OUTDATED_CODE);
        generate();
        assertThat(findings()).doesNotContain(Finding.Kind.OUTDATED_CODE);

        String edited = Fixtures.text(cpp) + "// Mine\n";
        Fixtures.write(cpp, edited);
        useSteps(STEPS);
        assertThat(generate().blocked()).extracting(GeneratedFile::path).containsExactly(cpp);
        assertThat(Fixtures.text(cpp)).isEqualTo(edited);
        assertThat(findings()).contains(Finding.Kind.OUTDATED_CODE);
    }

    @Test
    void aFunctionThatTheGameHasOrCannotHaveIsNotGenerated() {
        game.file("double.js", "function migrate(data) { data.purse *= 2 }");
        useSteps(
                "{'to':1,'step':'script','file':'double.js'},{'to':2,'step':'rename','path':'purse','newName':'gold'}");
        assertThat(generate().describe())
                .anyMatch(line -> line.contains("can't run a script"))
                .anyMatch(line -> line.contains("Older saves get purse from double.js"));
        assertThat(cpp).doesNotExist();

        useSteps(STEPS);
        game.file(
                "Source/Tor/Private/Mine.cpp",
                "FSheet AHero::Metadata_Migrate_v0(FSheet Value, USIOJsonObject* Raw)\n{ return Value; }");
        assertThat(generate().functions())
                .extracting(MigrationFunction::state)
                .containsExactly(MigrationFunction.State.WRITTEN_BY_HAND, MigrationFunction.State.GENERATED);
        assertThat(Fixtures.text(cpp)).doesNotContain("Metadata_Migrate_v0");
        assertThat(generate().notes())
                .anyMatch(note -> note.contains("undoes whatever your own Metadata_Migrate_v0 did"));
    }

    private void useSteps(String steps) {
        ProjectDraft.of(ProjectFile.read(game.root().resolve("dendro.json")))
                .withSteps(
                        "character.metadata",
                        ((JsonArray) json("[" + steps + "]"))
                                .elements().stream().map(JsonObject.class::cast).toList())
                .save();
    }

    private Generation generate() {
        try (Workspace workspace = game.open()) {
            Generation generation = workspace.migrations().generation();
            generation.write();
            return generation;
        }
    }

    private List<Finding.Kind> findings() {
        try (Workspace workspace = game.open()) {
            return workspace.game().findings().stream().map(Finding::kind).toList();
        }
    }

    private static List<String> run(String input, String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(StandardCharsets.UTF_8));
        }
        return process.inputReader(StandardCharsets.UTF_8).lines().toList();
    }
}
