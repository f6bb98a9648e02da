package dendro.model.infer;

import static dendro.model.infer.Proposals.at;
import static dendro.model.infer.Proposals.failing;
import static dendro.model.infer.Proposals.metadata;
import static dendro.model.infer.Proposals.propose;
import static dendro.model.infer.Proposals.withHeader;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FromHeadersTest {
    private static final Path SAILOR = Path.of("src/test/resources/headers/SailorTypes.h");

    private Game game;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp);
    }

    @Test
    void aHeaderAsPeopleWriteItGivesTypesDefaultsAndLimits() {
        ProjectProposal proposal = withHeader(sailor(), Fixtures.text(SAILOR));

        assertThat(at(proposal, "character")).isEqualTo("{'metadata':{'struct':'Sailor','latest':2}}");
        assertThat(JsonPath.of("structs").get(proposal.after().root())).isEqualTo(Fixtures.json("""
                {'Sailor':{'level':{'type':'int32','default':1,'min':1,'max':40},'renown':'int64','purse':'int32',
                  'trade':{'type':'ETrade','default':'Pilot'},'vitals':'Vitals','bWanted':'bool',
                  'title':{'type':'string','default':'the \\'Green\\' // hand'},'rank':'ERank','crew':'map<Vitals>',
                  'ports':'set<name>','portrait':'bytes','dice':{'type':'array<int32>','default':[1,-6]},
                  'shipId':'guid','home':{'type':'vector','default':{'x':1.5,'y':0,'z':-2}},'flag':'softpath',
                  'coat':{'type':'LinearColor','default':{'r':1,'g':0,'b':0,'a':1}},
                  'motto':{'type':'text','default':'Café first'},
                  'ship':'objectpath','fleet':'array<objectpath>'},
                 'Vitals':{'health':{'type':'float','default':100,'min':0,'max':100,'doc':'Do not; (ever'},
                  'stamina':{'type':'float','default':100}},
                 'LinearColor':{'r':'float','g':'float','b':'float','a':'float'}}"""));
        assertThat(at(proposal, "enums"))
                .isEqualTo(
                        "{'ETrade':['Fisher','Pilot','Shipwright','Smuggler'],'ERank':{'byte':true,'values':[{'name':'Deckhand','value':1},'Mate']}}");
        assertThat(proposal.notes()).allMatch(note -> note.contains("was matched to"));
        assertThat(failing(game, proposal)).isEmpty();
        assertThat(withHeader(game, Fixtures.text(SAILOR)).changes()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"UTF-16,CRLF", "x-UTF-16LE-BOM,CRLF", "windows-1252,CRLF", "UTF-8,CR"})
    void encodingAndLineEndsMakeNoDifference(String charset, String ends) {
        ProjectProposal plain = withHeader(sailor(), Fixtures.text(SAILOR));
        String text =
                Fixtures.text(SAILOR).replace("\n", ends.replace("CR", "\r").replace("LF", "\n"));
        Path header = Fixtures.write(game.root().resolve("Source/Types.h"), text.getBytes(Charset.forName(charset)));
        ProjectProposal other = propose(game, header.getParent(), null);

        assertThat(other.after().text()).isEqualTo(plain.after().text());
        assertThat(other.notes()).isEqualTo(plain.notes());
    }

    @Test
    void aHeaderInUtf16WithoutAMarkGetsANoteThatSaysHowToSaveIt() {
        sailor();
        Path header = Fixtures.write(
                game.root().resolve("Source/Types.h"), Fixtures.text(SAILOR).getBytes(StandardCharsets.UTF_16LE));

        assertThat(propose(game, header.getParent(), null).notes())
                .anyMatch(note -> note.contains("Types.h") && note.contains("Save it as UTF-8"));
    }

    @Test
    void aHeaderCutOffAnywhereStillGivesAProposal() {
        String text = Fixtures.text(SAILOR);
        sailor();
        for (int end = 0; end < text.length(); end += 7) {
            assertThat(at(withHeader(game, text.substring(0, end)), "character.metadata.struct"))
                    .isNotEqualTo("null");
        }
    }

    @Test
    void variablesNameTheStructsOfFieldsThatNoSaveHas() {
        metadata(game, "{}").map("L", "{'persistentItems':[{'id':'a','typeId':'door'}]}");
        ProjectProposal proposal = withHeader(game, """
                USTRUCT() struct FA { UPROPERTY() int32 SchemaVersion = 1; UPROPERTY() int32 A; };
                USTRUCT() struct FB { UPROPERTY() int32 SchemaVersion = 2; UPROPERTY() int32 B; };
                USTRUCT() struct FC { UPROPERTY() int32 SchemaVersion = 3; UPROPERTY() int32 C; };
                UCLASS() class GAME_API AHero : public ACharacter {
                  UFUNCTION() void Run() {}
                  UPROPERTY() FA EquippedInventory;
                  UPROPERTY() FB Data;
                  UPROPERTY() float Progress;
                };
                UCLASS() class ADoor : public AActor { UPROPERTY() FC Data; };
                """);

        assertThat(at(proposal, "character"))
                .isEqualTo("{'equippedInventory':{'struct':'A','latest':1},'data':{'struct':'B','latest':2}}");
        assertThat(at(proposal, "items")).isEqualTo("{'door':{'struct':'C','latest':3}}");
    }

    @Test
    void abilitySystemDataStaysOffWhateverTheHeadersSay() {
        game.character("000", "{'abilitySystem':{'timestampMs':1}}");
        ProjectProposal proposal = withHeader(game, """
                USTRUCT() struct FSkills { UPROPERTY() int32 SchemaVersion = 0; };
                UCLASS() class AHero { UPROPERTY() FSkills AbilitySystem; };
                """);

        assertThat(at(proposal, "character")).isEqualTo("{'abilitySystem':{'enabled':false}}");
    }

    @Test
    void structsThatFitEquallyAreNamedAndNeitherIsUsed() {
        ProjectProposal proposal = withHeader(metadata(game, "{'schemaVersion':0,'level':1}"), """
                USTRUCT() struct FOne { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() float Level; };
                USTRUCT() struct FTwo { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() int64 Level; };
                """);

        assertThat(at(proposal, "structs")).isEqualTo("{'Metadata':{'level':'int32'}}");
        assertThat(proposal.notes()).singleElement().asString().contains("FOne and FTwo");
    }

    @Test
    void aLooseMatchAndFieldsWithNoMatchArePointedOut() {
        game.character("000", "{'metadata':{'schemaVersion':0,'a':1,'b':1},'data':{'schemaVersion':0,'c':1}}");
        ProjectProposal proposal = withHeader(
                game, "USTRUCT() struct FOne { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() int32 A; };");

        assertThat(String.join("\n", proposal.notes()))
                .contains("FOne was matched to character.metadata", "weren't used for character.data");
    }

    @Test
    void whatCannotBeReadOrDoesNotFitGetsANote() {
        ProjectProposal proposal = withHeader(metadata(game, "{'schemaVersion':4,'a':1,'b':1}"), """
                USTRUCT() struct FHero : public FElsewhere {
                  UPROPERTY() int32 SchemaVersion;
                  UPROPERTY() int32 A = Roll(6);
                  UPROPERTY() uint8 B = 300;
                  UPROPERTY() DECLARE_STAT(Luck);
                };
                """);

        assertThat(at(proposal, "character.metadata.latest")).isEqualTo("4");
        assertThat(at(proposal, "structs.Hero")).isEqualTo("{'a':'int32','b':'byte'}");
        assertThat(String.join("\n", proposal.notes()))
                .contains(
                        "FElsewhere",
                        "Types.h:3: FHero::A is initialised to Roll(6)",
                        "Types.h:5",
                        "300",
                        "SchemaVersion");
    }

    @Test
    void aStructThatHoldsItselfInAnArrayKeepsItsVersionMember() {
        ProjectProposal proposal = withHeader(metadata(game, "{'schemaVersion':0,'children':[]}"), """
                USTRUCT() struct FNode { UPROPERTY() int32 SchemaVersion = 0; UPROPERTY() TArray<FNode> Children; };
                """);

        assertThat(at(proposal, "structs.Node")).isEqualTo("{'schemaVersion':'int32','children':'array<Node>'}");
    }

    @Test
    void aFolderWithoutHeadersIsAnError() {
        sailor();

        assertThatThrownBy(() -> propose(game, game.root(), null)).hasMessageContaining("no headers");
        assertThatThrownBy(() -> propose(game, game.root().resolve("Sorce"), null))
                .hasMessageContaining("doesn't exist");
    }

    private Game sailor() {
        return metadata(game, """
                {'schemaVersion':1,'level':1,'renown':0,'purse':0,'trade':'Pilot','vitals':{},'bWanted':false,
                 'title':'','rank':'Mate','crew':{},'ports':[]}""");
    }
}
