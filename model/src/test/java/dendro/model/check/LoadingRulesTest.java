package dendro.model.check;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoadingRulesTest {
    private static final String PROJECT = """
            {'gameDataVersion':1,
             'character':{'metadata':{'struct':'M','latest':2,'migrations':[
               {'to':1,'step':'rename','path':'coins','newName':'gold'},
               {'to':2,'step':'replace','path':'class','values':{'Sorcerer':'Mage'}}]}},
             'items':{'door':{}},'placed':['statue-1'],
             'worldMigrations':[{'to':1,'step':'replaceType','old':'gate','new':'door'},{'to':1,'step':'removeType','type':'rubble'}],
             'structs':{'M':{'gold':'int32','level':{'type':'int32','default':1},'class':'E'}},'enums':{'E':['Mage']}}""";

    private Game game;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp);
    }

    private Map<String, Report> reports() {
        Map<String, Report> reports = new LinkedHashMap<>();
        game.open().check(report -> reports.put(report.key().toString(), report), Progress.NONE);
        return reports;
    }

    private static String kinds(Report report) {
        return report.problems().stream()
                .map(problem -> problem.kind().toString())
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            null                                            | absent      | true  | true  | ``
            [1]                                             | absent      | true  | true  | DroppedValue
            {}                                              | new         | true  | true  | ``
            {'schemaVersion':2}                             | current     | true  | true  | ``
            {'schemaVersion':'2'}                           | current     | true  | true  | CoercedValue
            {'schemaVersion':0,'coins':5}                   | outdated    | true  | true  | ``
            {'schemaVersion':0,'coins':5.5,'x':1}           | outdated    | true  | true  | CoercedValue DroppedValue
            {'schemaVersion':3,'x':1}                       | newer       | false | false | NewerVersion
            {'gold':5}                                      | unversioned | false | false | Unversioned
            {'schemaVersion':null}                          | unversioned | false | false | Unversioned
            {'schemaVersion':-1,'x':1}                      | new         | true  | true  | ResetOnLoad
            {'schemaVersion':2,'class':'Bard','x':1}        | invalid     | false | false | InvalidValue
            {'schemaVersion':1,'class':'Bard'}              | invalid     | false | false | InvalidValue
            {'schemaVersion':1,'class':'Sorcerer'}          | outdated    | false | true  | NeedsMigration
            {'schemaVersion':0,'coins':1,'gold':2,'x':1}    | outdated    | false | false | MigrationFailed
            {'schemaVersion':0,'gold':2,'x':1}              | outdated    | true  | true  | StaleVersion
            """)
    void aFieldGetsTheVerdictThatTheGameGivesIt(
            String field, String verdict, boolean loads, boolean afterMigration, String problems) {
        game.project(PROJECT).character("000", "{'id':'000','metadata':" + field + "}");

        Report report = reports().get("character/000");

        assertThat(report.field("metadata").verdict()).hasToString(verdict);
        assertThat(List.of(report.loads(), report.loadsAfterMigration())).containsExactly(loads, afterMigration);
        assertThat(kinds(report)).isEqualTo(problems);
    }

    @Test
    void theSentenceSaysWhatTheGameWillDo() {
        game.project(PROJECT);
        List<String> fields = List.of(
                "{'schemaVersion':2}",
                "{'schemaVersion':0}",
                "{'schemaVersion':1,'class':'Sorcerer'}",
                "{'schemaVersion':3}");
        IntStream.range(0, 4).forEach(i -> game.character("00" + i, "{'metadata':" + fields.get(i) + "}"));

        assertThat(reports().values())
                .map(Report::sentence)
                .containsExactly(
                        "Loads.",
                        "Loads, and the game migrates metadata v0 to v2.",
                        "Loads only after Dendro migrates it: in metadata.class, \"Sorcerer\" is not a value of E.",
                        "The save won't load, so the player can't join: in metadata.schemaVersion, v3 is newer than the build's v2.");
    }

    @Test
    void aFieldThatIsOffByDefaultIsIgnoredAndOneThatIsOnIsHeldToVersionZero() {
        game.project(PROJECT).character("000", "{'progress':{'a':1},'data':{'schemaVersion':1}}");

        assertThat(reports().get("character/000").fields())
                .filteredOn(field -> field.verdict() != Verdict.ABSENT)
                .map(field -> field.name() + " " + field.verdict())
                .containsExactly("progress ignored", "data newer", "abilitySystem ignored");
    }

    @Test
    void withoutAProjectFileTheHighestVersionIsTheLatestAndAbilityDataIsLeftAlone() {
        game.character("000", "{'progress':{'schemaVersion':1},'abilitySystem':{'timestampMs':1,'effects':[]}}")
                .character("001", "{'progress':{'schemaVersion':4}}")
                .character("002", "{'progress':{'a':1}}");

        assertThat(reports().values())
                .map(Report::status)
                .containsExactly(Status.OUTDATED, Status.CURRENT, Status.KICKED);
    }

    @Test
    void itemsAreHeldToTheirTypesInBothShapes() {
        game.project(PROJECT).map("Town", """
                {'persistentItems':[{'id':'a','typeId':'door'},{'id':'b','typeId':'gate'},{'id':'c','typeId':'statue'},{'id':'statue-1','typeId':'statue'},{'id':'d','typeId':'rubble','data':{'x':1}},{'id':'twin','typeId':'door'},5],
                 'items':[{'state':{'id':'e','typeId':'door'},'data':{'schemaVersion':1}},{'state':{'id':'twin','typeId':'door'}}]}""");
        List<String> found = new ArrayList<>();

        game.open().check(report -> found.add(report.key() + " " + kinds(report)), Progress.NONE);

        assertThat(found)
                .containsExactly(
                        "world/Town ",
                        "zone/Town ",
                        "item/Town/a ",
                        "item/Town/b NeedsMigration",
                        "item/Town/c MissingType",
                        "item/Town/statue-1 ",
                        "item/Town/d NeedsMigration",
                        "item/Town/twin DuplicateId",
                        "item/Town/#e4da3b7f Unreadable",
                        "item/Town/e NewerVersion",
                        "item/Town/twin DuplicateId");
    }

    @Test
    void aGapIsReportedAfterItAndOnTheFileThatANewCharacterWouldOverwrite() {
        Stream.of("000", "002", "003", "004")
                .forEach(id -> game.character(id, "{'id':'" + id.replace("003", "000") + "'}"));

        Map<String, Report> reports = reports();

        assertThat(reports.values())
                .map(report -> report.slot() + " " + kinds(report))
                .containsExactly("0 ", "1 SlotGap", "2 IdMismatch", "3 SlotGap");
        assertThat(reports.get("character/004").problems().get(0).cause())
                .isEqualTo("001.json is missing, so the next new character will overwrite this character");
    }

    @Test
    void badFilesAreListedWithTheirPlaceAndStopNoOther() {
        game.character("004", "{'name':'Ash'}");
        List<String> texts = List.of("{\n\"stamina\": nan}", "{\"a\": [1,", "", "5");
        IntStream.range(0, 4).forEach(i -> Fixtures.write(game.characterFile("00" + i), texts.get(i)));
        Fixtures.write(game.mapFile("Town"), "{\"data\"");

        assertThat(reports().values())
                .map(report -> report.loads()
                        ? report.name()
                        : report.problems().get(0).cause().substring(0, 16))
                .containsExactly(
                        "line 2, column 1",
                        "line 1, column 1",
                        "line 1, column 1",
                        "line 1, column 1",
                        "Ash",
                        "line 1, column 8");
    }

    @Test
    void utf16WithoutAMarkOpensButTheGameWontReadIt() {
        Fixtures.write(game.characterFile("000"), "{\"name\":\"Ash\"}".getBytes(StandardCharsets.UTF_16LE));

        Report report = reports().get("character/000");

        assertThat(report.name()).isEqualTo("Ash");
        assertThat(report.sentence())
                .isEqualTo("The game can't read this save: the file is UTF-16 without a byte order mark.");
    }

    @Test
    void asLoadedIsTheSaveAfterMigrationAndDefaultsWithoutWhatIsDropped() {
        Workspace workspace = game.project(PROJECT)
                .character("000", "{'metadata':{'schemaVersion':0,'coins':5.9,'x':1}}")
                .open();

        assertThat(workspace.checker().asLoaded(workspace.find("character/000").get(0)))
                .isEqualTo(json("{'metadata':{'schemaVersion':2,'gold':5,'level':1,'class':'Mage'}}"));
    }

    @Test
    void theSampleHasEveryVerdictAndItsOldReleasesLoadAfterMigration() {
        Fixtures.sample(game.root());
        List<Report> old = new ArrayList<>();
        Workspace.open(game.root().resolve("OldSaves"), null, Settings.in(game.home()))
                .check(old::add, Progress.NONE);

        assertThat(reports().values().stream()
                        .flatMap(report -> report.fields().stream())
                        .map(FieldReport::verdict))
                .contains(Verdict.values());
        assertThat(reports().values()).map(Report::status).contains(Status.values());
        assertThat(old).hasSize(12).allMatch(Report::loadsAfterMigration);
    }
}
