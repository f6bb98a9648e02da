package dendro.model.infer;

import static dendro.model.infer.Proposals.at;
import static dendro.model.infer.Proposals.failing;
import static dendro.model.infer.Proposals.metadata;
import static dendro.model.infer.Proposals.propose;
import static dendro.model.infer.Proposals.withHeader;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExistingFileTest {
    private static final String FILE = """
            {
                'character': {
                    'metadata': {
                        'latest': 1,   'struct': 'Hero',
                        'migrations': [ { 'to': 1, 'step': 'rename', 'path': 'coins', 'newName': 'gold' } ]
                    }
                },
                'structs': {
                    'Hero': {
                        'gold': { 'type': 'int64', 'default': 5, 'min': 0, 'doc': 'In pence.' },
                        'home': 'ref',
                        'class': 'EClass'
                    }
                },
                'enums': { 'EClass': ['Mage'] }
            }
            """;
    private static final String HERO = "'gold':1,'home':'','class':'Mage'";

    private Game game;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp);
    }

    @Test
    void savesThatFitChangeNothing() {
        metadata(game.project(FILE), "{'schemaVersion':1," + HERO + "}", "{'schemaVersion':0,'coins':1.5}");
        ProjectProposal proposal = propose(game);

        assertThat(proposal.changes()).isFalse();
        assertThat(proposal.notes()).isEmpty();
    }

    @Test
    void additionsAreSplicedInAndAChangeWithNoNewVersionIsPointedOut() {
        metadata(
                game.project(FILE.replace("\n", "\r\n")),
                "{'schemaVersion':1," + HERO + ",'pet':{'name':'a','age':1}}");
        ProjectProposal proposal = propose(game);

        assertThat(proposal.after().text())
                .isEqualTo(FILE.replace(
                                "'class': 'EClass'\n        }",
                                "'class': 'EClass',\n            'pet': 'Pet'\n        },\n        'Pet': { 'name': 'string', 'age': 'int32' }")
                        .replace('\'', '"')
                        .replace("\n", "\r\n"));
        assertThat(proposal.notes()).singleElement().asString().contains("no new version", "Hero: pet added");
    }

    @Test
    void aMemberThatNoSaveHasStaysAndGetsANote() {
        ProjectProposal proposal = propose(metadata(game.project(FILE), "{'schemaVersion':1,'gold':1,'class':'Mage'}"));

        assertThat(proposal.changes()).isFalse();
        assertThat(proposal.notes()).singleElement().asString().contains("metadata.home is not in any save");
    }

    @Test
    void aChosenSaveRemovesMembersExtendsEnumsAndRaisesLatest() {
        metadata(game.project(FILE), "{'schemaVersion':2,'gold':1,'class':'Bard'}");
        ProjectProposal proposal = propose(game, null, "character/000");

        assertThat(at(proposal, "character.metadata")).contains("'latest':2", "'newName':'gold'");
        assertThat(at(proposal, "structs.Hero")).contains("In pence.").doesNotContain("home");
        assertThat(at(proposal, "enums.EClass")).isEqualTo("['Mage','Bard']");
        assertThat(proposal.notes()).isEmpty();
    }

    @Test
    void aChosenSaveThatIsOutdatedIsNotUsed() {
        ProjectProposal proposal =
                propose(metadata(game.project(FILE), "{'schemaVersion':0,'coins':1}"), null, "character/000");

        assertThat(proposal.changes()).isFalse();
        assertThat(proposal.notes()).singleElement().asString().contains("the current build didn't write");
    }

    @Test
    void aNewTypeKeepsTheDocAndLosesOnlyWhatNoLongerFits() {
        ProjectProposal proposal =
                propose(metadata(game.project(FILE), "{'schemaVersion':2,'gold':[1],'home':'','class':'Mage'}"));

        assertThat(at(proposal, "structs.Hero.gold")).isEqualTo("{'type':'array<int32>','doc':'In pence.'}");
        assertThat(proposal.notes()).hasSize(2);
    }

    @Test
    void headersKeepTheFilesNamesDefaultsAndSharperTypes() {
        ProjectProposal proposal = withHeader(metadata(game.project(FILE), "{'schemaVersion':1," + HERO + "}"), """
                UENUM() enum class EJob : uint8 { Mage, Bard };
                USTRUCT() struct FPlayerSave {
                  UPROPERTY() int32 SchemaVersion = 1;
                  UPROPERTY(meta = (ClampMax = 99)) int32 Gold = 7;
                  UPROPERTY() float Luck = .5f;
                  UPROPERTY() FString Home;
                  UPROPERTY() EJob Class;
                };
                """);

        assertThat(at(proposal, "structs"))
                .isEqualTo("{'Hero':{'gold':{'type':'int32','default':5,'min':0,'doc':'In pence.','max':99},"
                        + "'luck':{'type':'float','default':0.5},'home':'ref','class':'EClass'}}");
        assertThat(at(proposal, "enums")).isEqualTo("{'EClass':['Mage','Bard']}");
        assertThat(String.join("\n", proposal.notes()))
                .contains("keeps its default of 5, but the header says 7", "no new version", "luck added");
    }

    @Test
    void retiredTypesPlacedItemsAndSwitchedOffFieldsAreLeftAlone() {
        game.project("""
                {'gameDataVersion':1,'character':{'progress':{'enabled':false}},'items':{'door':{}},'placed':['s'],
                 'worldMigrations':[{'to':1,'step':'replaceType','old':'gate','new':'door'}]}""")
                .character("000", "{'progress':{'schemaVersion':3,'a':1}}")
                .map("L", "{'persistentItems':[{'id':'g','typeId':'gate'},{'id':'s','typeId':'statue'}]}");

        assertThat(propose(game).changes()).isFalse();
    }

    @Test
    void aFileThatChangedSinceTheProposalIsNotOverwritten() {
        ProjectProposal proposal = propose(metadata(game.project(FILE), "{'schemaVersion':2," + HERO + "}"));
        game.project("{}");

        assertThatThrownBy(() -> failing(game, proposal)).hasMessageContaining("nothing was written");
        assertThat(proposal.file()).hasContent("{}");
    }
}
