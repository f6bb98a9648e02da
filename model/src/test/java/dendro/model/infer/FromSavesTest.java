package dendro.model.infer;

import static dendro.model.infer.Proposals.at;
import static dendro.model.infer.Proposals.failing;
import static dendro.model.infer.Proposals.metadata;
import static dendro.model.infer.Proposals.propose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FromSavesTest {
    private Game game;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1                      | 2                      | int32
            1                      | 3000000000             | int64
            1                      | 0.10000000149011612    | float
            1                      | 0.1                    | float
            1                      | 0.10000000000000001    | double
            1                      | 1e+300                 | double
            true                   | null                   | bool
            null                   | null                   | any
            1                      | 'one'                  | any
            'chest'                | ''                     | ref
            '2026.01.31-12.00.00'  | '2026-01-31T12:00:00Z' | datetime
            '2026.01.31-12.00.00'  | ''                     | string
            '0123456789ABCDEF0123456789ABCDEF' | null       | guid
            {'x':1,'y':2,'z':3}    | null                   | vector
            {'x':1,'y':2}          | null                   | Value
            {'pitch':1,'yaw':2,'roll':3} | null             | rotator
            {'tagName':'A.B'}      | null                   | tag
            {'gameplayTags':[]}    | null                   | tags
            []                     | []                     | array<any>
            []                     | [[1.5]]                | array<array<float>>
            {}                     | {}                     | map<any>
            {'a':1}                | {'b':2}                | map<int32>
            {'Item.Rope':1}        | {'Item.Rope':1}        | map<int32>
            {'a':1,'b':'x'}        | {'a':2,'b':'y'}        | Value
            {'rotation':{'x':0,'y':0,'z':0,'w':1},'translation':{'x':0,'y':0,'z':0},'scale3D':{'x':1,'y':1,'z':1}} | null | transform
            """)
    void valuesGiveTheirType(String first, String second, String type) {
        metadata(game, "{'schemaVersion':0,'value':" + first + "}", "{'schemaVersion':0,'value':" + second + "}")
                .map("L", "{'persistentItems':[{'id':'chest','typeId':'box'}]}");
        ProjectProposal proposal = propose(game);

        assertThat(at(proposal, "structs.Metadata.value")).isEqualTo("'" + type + "'");
        assertThat(failing(game, proposal)).isEmpty();
        assertThat(propose(game).changes()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rope'       | ['rope']              | any
            7            | {'x':1,'y':2,'z':3}   | any
            [1]          | {'a':1,'b':'x'}       | any
            'yesterday'  | '2026.01.31-12.00.00' | string
            7            | '0123456789ABCDEF0123456789ABCDEF' | string
            1.5          | 150                   | int32
            {'gameplayTags':'A'} | {'gameplayTags':[]} | Value
            """)
    void outdatedSavesStillConvert(String old, String now, String type) {
        ProjectProposal proposal = propose(
                metadata(game, "{'schemaVersion':0,'value':" + old + "}", "{'schemaVersion':1,'value':" + now + "}"));

        assertThat(at(proposal, "structs.Metadata.value")).isEqualTo("'" + type + "'");
        assertThat(failing(game, proposal)).isEmpty();
    }

    @Test
    void aNewFileIsLaidOutForPeople() {
        game.character("000", """
                {'metadata':{'schemaVersion':1,'level':3,'quests':{'rats':{'stage':1},'ferry':{'stage':2}}},
                 'abilitySystem':{'timestampMs':1,'effects':[]}}""")
                .map("L", "{'persistentItems':[{'id':'a','typeId':'sea-chest','data':{}},{'id':'gate'}]}");
        ProjectProposal proposal = propose(game);

        assertThat(proposal.after().text()).isEqualTo("""
                {
                  "format": 1,
                  "character": {
                    "metadata": { "struct": "Metadata", "latest": 1 },
                    "abilitySystem": { "enabled": false }
                  },
                  "items": {
                    "sea-chest": { "latest": 0 }
                  },
                  "placed": ["gate"],
                  "structs": {
                    "Metadata": { "level": "int32", "quests": "map<Quest>" },
                    "Quest": { "stage": "int32" }
                  }
                }
                """);
        assertThat(failing(game, proposal)).isEmpty();
    }

    @Test
    void aFewSpoiledSavesGetNotesAndShapeNothing() {
        String[] fields = new String[20];
        Arrays.fill(fields, "{'schemaVersion':1,'bag':[1]}");
        fields[3] = "{'schemaVersion':1,'bag':{}}";
        fields[4] = "{'schemaVersion':7,'bag':[1]}";
        fields[5] = "{'schemaVersion':1,'bag':[1],'weight':71}";
        fields[6] = "{'bag':[1]}";
        metadata(game, fields).file("Saved/Persistence/Characters/007.json", "{\"metad");
        ProjectProposal proposal = propose(game);

        assertThat(at(proposal, "character.metadata.latest")).isEqualTo("1");
        assertThat(at(proposal, "structs.Metadata")).isEqualTo("{'bag':'array<int32>'}");
        for (int i = 3; i <= 7; i++) {
            String key = "character/00" + i;
            assertThat(proposal.notes()).anyMatch(note -> note.contains(key));
        }
    }

    @Test
    void oneSaveWithANewVersionAndNewMembersIsTheBuilds() {
        String[] fields = new String[20];
        Arrays.fill(fields, "{'schemaVersion':0,'coins':1}");
        fields[0] = "{'schemaVersion':1,'gold':1}";
        ProjectProposal proposal = propose(metadata(game, fields));

        assertThat(at(proposal, "structs.Metadata")).isEqualTo("{'gold':'int32'}");
        assertThat(proposal.notes()).singleElement().asString().contains("only because of character/000");
    }

    @Test
    void amongFewSavesARareMemberIsKeptAndGetsANote() {
        String usual = "{'schemaVersion':0,'level':1}";
        ProjectProposal proposal = propose(metadata(game, usual, usual, "{'schemaVersion':0,'level':1,'luck':1}"));

        assertThat(at(proposal, "structs.Metadata.luck")).isEqualTo("'int32'");
        assertThat(proposal.notes()).singleElement().asString().contains("luck is only in character/002");
    }

    @Test
    void aMapWithThousandsOfKeysIsSummedUp() {
        String entries =
                IntStream.range(0, 3000).mapToObj(i -> "'k" + i + "':{'n':1}").collect(Collectors.joining(","));
        ProjectProposal proposal = propose(metadata(game, "{'schemaVersion':0,'seen':{" + entries + "}}"));

        assertThat(at(proposal, "structs")).isEqualTo("{'Metadata':{'seen':'map<Seen>'},'Seen':{'n':'int32'}}");
    }

    @Test
    void fieldsShareTheStructsThatTheyHaveInCommon() {
        game.character("000", """
                {'equippedInventory':{'schemaVersion':0,'entries':[{'wear':1,'id':'a'}]},
                 'nonequippedInventory':{'schemaVersion':0,'entries':[{'wear':0.5,'id':'b'}]}}""");
        ProjectProposal proposal = propose(game);

        assertThat(at(proposal, "structs.Entry")).isEqualTo("{'wear':'float','id':'string'}");
        assertThat(at(proposal, "structs.NonequippedInventory.entries")).isEqualTo("'array<Entry>'");
    }

    @Test
    void aChosenSaveDecidesMembersAndVersionWhileItsPeersTellTypes() {
        metadata(
                game,
                "{'schemaVersion':1,'health':100,'bag':[]}",
                "{'schemaVersion':1,'health':2.5,'bag':['rope'],'gone':1}",
                "{'schemaVersion':2,'future':1}");
        ProjectProposal proposal = propose(game, null, "character/000");

        assertThat(at(proposal, "character.metadata.latest")).isEqualTo("1");
        assertThat(at(proposal, "structs.Metadata")).isEqualTo("{'health':'float','bag':'array<string>'}");
        assertThat(proposal.notes()).singleElement().asString().contains("character/002");
    }

    @Test
    void aChosenSaveMustHaveSomethingToGoBy() {
        metadata(game, "{}").file("Saved/Persistence/Characters/001.json", "{");

        assertThatThrownBy(() -> propose(game, null, "character/000")).hasMessageContaining("no field with");
        assertThatThrownBy(() -> propose(game, null, "character/001")).hasMessageContaining("unreadable");
    }

    @Test
    void theGeneratedFolderLoadsAndASecondRunChangesNothing() throws Exception {
        Files.delete(Fixtures.generated(game.root(), "--clean").resolve("dendro.json"));
        ProjectProposal proposal = propose(game);

        assertThat(at(proposal, "character.metadata.latest")).isEqualTo("2");
        assertThat(at(proposal, "structs.Lever.linkedDoor")).isEqualTo("'ref'");
        assertThat(failing(game, proposal)).isEmpty();
        assertThat(propose(game).changes()).isFalse();
    }
}
