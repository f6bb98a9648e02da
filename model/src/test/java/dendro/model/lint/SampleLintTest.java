package dendro.model.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.check.Report;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.infer.GameReader;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SampleLintTest {
    private static final String DATA = "Source/Saltmarsh/SailorData.h";
    private static final String HEADER = "Source/Saltmarsh/SaltmarshCharacter.h";
    private static final String CODE = "Source/Saltmarsh/SaltmarshCharacter.cpp";
    private static final String V1 = "FSailor Metadata_Migrate_v1(FSailor Value, USIOJsonObject* Raw);";
    private static final Key MAREN = Key.character("", "000");
    private static final Key SOREN = Key.character("", "002");

    private Game game;

    @BeforeEach
    void copy(@TempDir Path temp) {
        game = new Game(temp);
        Fixtures.sample(game.root());
    }

    @Test
    void theSampleHasNoFindingsAndEveryFieldIsChecked() {
        GameReport report = lint();

        assertThat(report.findings()).isEmpty();
        assertThat(report.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int64 Renown = 0      | int64 Fame = 0          | Sailor has no renown in the game
            int64 Renown = 0      | FString Renown          | Sailor.renown is string in the game, and int64
            Health = 100.f        | Health = 80.f           | Vitals.health has the default 80
            Smuggler,             | Runner,                 | ETrade has no value Smuggler
            Pilot,                | Pilot = 7,              | other numbers
            TArray<FVector> Wayp  | TArray<FIntPoint> Wayp  | Berth.waypoints is array<IntPoint>
            TMap<FName, FVoyage>  | TMap<ETrade, FVoyage>   | Logbook.voyages is map<ETrade,Voyage>
            """)
    void aChangeToAHeaderIsDriftUntilTheFileIsUpdated(String old, String now, String message) {
        game.edit(DATA, old, now);

        assertThat(lint().findings())
                .allMatch(finding -> finding.kind() == Finding.Kind.SCHEMA_DRIFT
                        && finding.place().file().equals(DATA))
                .anyMatch(finding -> finding.message().contains(message));

        try (Workspace workspace = game.open()) {
            workspace.projectSetup().write(workspace.projectSetup().propose(null, null, Progress.NONE));
        }
        assertThat(lint().findings()).isEmpty();
    }

    @Test
    void aRenameInTheHeaderAloneReachesAnOpenSourcesVerdicts() {
        try (Workspace workspace = game.open()) {
            assertThat(workspace.checker().check(workspace.read(MAREN)).problems())
                    .isEmpty();

            game.edit(DATA, "Renown", "Fame");
            assertThat(workspace.reloadProject()).isTrue();

            Report report = workspace.checker().check(workspace.read(MAREN));
            assertThat(report.problems())
                    .extracting(Problem::kind, problem -> problem.path().toString())
                    .containsExactly(tuple(ProblemKind.SCHEMA_DRIFT, "metadata.renown"));
            assertThat(report.sentence()).contains("may lose data");
        }
    }

    @Test
    void stepsWhoseComponentIsNotFoundAreReportedAsNotChecked() {
        game.file(HEADER, "").file(CODE, "");

        assertThat(lint().findings())
                .anyMatch(finding -> finding.kind() == Finding.Kind.NOT_CHECKED
                        && finding.message().startsWith("character.metadata has steps"));
    }

    @Test
    void theComponentsNumberIsTheBuildsVersion() {
        game.edit(CODE, "LatestMetadataSchemaVersion = 2", "LatestMetadataSchemaVersion = 3");

        assertThat(lint().findings())
                .extracting(Finding::kind, finding -> finding.place().file())
                .containsExactly(tuple(Finding.Kind.VERSION_MISMATCH, DATA), tuple(Finding.Kind.SCHEMA_DRIFT, CODE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FBerth Data;  | FBerth Berth;  | has no UPROPERTY or Blueprint variable called Data
            FBerth Data;  | int32 Data;    | is not a struct
            FBerth Data;  | FVoyage Data;  | has no SchemaVersion
            """)
    void anEnabledFieldWithNoFittingVariableFailsEverySaveThatHasIt(String old, String now, String message) {
        game.edit(HEADER, old, now);

        assertThat(lint().findings().get(0))
                .matches(finding -> finding.kind() == Finding.Kind.MISSING_VARIABLE)
                .extracting(Finding::message)
                .asString()
                .contains(message);
        assertThat(check(MAREN).loads()).isFalse();
    }

    @Test
    void aPlayerStateMustNotStoreDataInItself() {
        game.edit(HEADER, "public ACharacter", "public APlayerState");

        assertThat(lint().findings())
                .isNotEmpty()
                .allMatch(finding -> finding.message().contains("crashes the server"));
    }

    @Test
    void stepsWithoutAFunctionWarnOnlyTheSavesThatWouldLoseAValue() {
        game.edit(HEADER, "UFUNCTION()\n\t" + V1, "");

        assertThat(lint().findings())
                .singleElement()
                .matches(finding -> finding.kind() == Finding.Kind.MISSING_MIGRATION)
                .extracting(Finding::message)
                .asString()
                .contains("Metadata_Migrate_v1");
        assertThat(check(SOREN).has(ProblemKind.MISSING_MIGRATION)).isTrue();
        assertThat(check(SOREN).sentence()).doesNotContain("the game migrates");
        assertThat(check(MAREN).problems()).isEmpty();
        game.character("012", "{'id':'012','metadata':{'schemaVersion':1,'purse':0,'level':3}}");
        assertThat(check(Key.character("", "012")).problems()).isEmpty();

        game.edit("dendro.json", "\"format\": 2,", "\"format\": 2, \"migratedByDendro\": true,");
        assertThat(lint().findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FSailor Metadata_Migrate_v1(FSailor Value);                       | 1 parameter instead of 2
            void Metadata_Migrate_v1(FSailor& Value, USIOJsonObject* Raw);    | returns nothing
            FSailor Metadata_Migrate_v1(USIOJsonObject* Raw, FSailor Value);  | first parameter
            FLooks Metadata_Migrate_v1(FSailor Value, USIOJsonObject* Raw);   | returns Looks
            FSailor Metadata_Migrate_v1(FSailor Value, FString Raw);          | second parameter
            """)
    void aFunctionThatRedwoodCannotCallIsNamedWithItsLine(String declaration, String why) {
        game.edit(HEADER, V1, declaration);

        Finding finding = lint().findings().get(0);
        assertThat(lint().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.BAD_SIGNATURE);
        assertThat(finding.message()).contains(why);
        assertThat(Fixtures.text(game.root().resolve(HEADER))
                        .lines()
                        .toList()
                        .get(finding.place().line() - 1))
                .contains("Metadata_Migrate_v1");
        assertThat(check(SOREN).has(ProblemKind.MISSING_MIGRATION)).isTrue();
    }

    @Test
    void aFunctionMustBeReflectedAndACreationFunctionTakesNothing() {
        game.edit(HEADER, "UFUNCTION()\n\t" + V1, V1)
                .edit(HEADER, "Metadata_Creation()", "Metadata_Creation(int32 Level)");

        assertThat(lint().findings())
                .extracting(Finding::kind)
                .containsExactly(
                        Finding.Kind.BAD_SIGNATURE, Finding.Kind.BAD_SIGNATURE, Finding.Kind.MISSING_MIGRATION);
    }

    @Test
    void otherSpellingsOfTheSameCodeAreFine() {
        game.edit(
                        HEADER,
                        "UFUNCTION()\n\t" + V1,
                        "UFUNCTION(BlueprintCallable, Category = \"Save\");\n virtual FSailor Metadata_Migrate_v1(const FSailor& Value, class USIOJsonObject *Raw) const { return Value; }")
                .edit(
                        CODE,
                        "ASaltmarshCharacter::ASaltmarshCharacter()",
                        "static constexpr int32 Current = 2;\nASaltmarshCharacter::ASaltmarshCharacter(const FObjectInitializer& Init) : Super(Init)")
                .edit(
                        CODE,
                        "Redwood->LatestMetadataSchemaVersion = 2;",
                        "if (GetRedwood()) { GetRedwood()->LatestMetadataSchemaVersion = Current; }");

        assertThat(lint().findings()).isEmpty();
        assertThat(lint().notes()).isEmpty();
    }

    @Test
    void withoutAProjectFileTheGameGivesTheVerdictsAndNothingIsMigrated() throws IOException {
        Files.delete(game.root().resolve("dendro.json"));

        assertThat(check(Key.character("", "005")).has(ProblemKind.NEWER_VERSION))
                .isTrue();
        assertThat(check(Key.character("", "006")).has(ProblemKind.INVALID_VALUE))
                .isTrue();
        assertThat(check(MAREN).problems()).isEmpty();
        try (Workspace workspace = game.open()) {
            assertThat(workspace
                            .migrations()
                            .dryRun(workspace.checker().project(), Progress.NONE)
                            .migrating())
                    .isEmpty();
        }
    }

    @Test
    void anItemThatLeftTheCatalogIsReported() {
        game.edit("DT_Items.json", "\"Name\": \"boat-hook\"", "\"Name\": \"gaff\"");

        assertThat(check(MAREN).problems())
                .extracting(Problem::kind, Problem::cause)
                .containsExactly(tuple(ProblemKind.UNKNOWN_ITEM, "the item catalog has no \"boat-hook\""));
    }

    private GameReport lint() {
        return Lint.run(
                new GameReader(game.root()).code(), ProjectFile.read(game.root().resolve("dendro.json")));
    }

    private Report check(Key key) {
        try (Workspace workspace = game.open()) {
            return workspace.checker().check(workspace.read(key));
        }
    }
}
