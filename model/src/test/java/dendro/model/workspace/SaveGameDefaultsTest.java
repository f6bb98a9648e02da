package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.bulk.BulkEdit;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Gvas;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonPath;
import dendro.model.save.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Migrations and reverts of the values that a SaveGame leaves out, since they are its class's defaults. */
class SaveGameDefaultsTest extends SaveGameBench {
    private static final Gvas.Type AMMO = Gvas.type("Map", Gvas.type("Name"), Gvas.type("Int"));

    private void steps(String... steps) {
        game.project("{'saveGames':{'TideSave':{'versionProperty':'Version','latest':1,'migrations':[{'to':1,"
                + String.join("},{'to':1,", steps) + "}]}}}");
    }

    private static byte[] ammo(String key, int count) {
        return UE.map("Ammo", Gvas.type("Name"), Gvas.type("Int"), Gvas.string(key), Gvas.i32(count));
    }

    private static byte[] ports(String... names) {
        return UE.property(
                "Ports",
                Gvas.type("Set", Gvas.type("Name")),
                Gvas.join(
                        Gvas.i32(0),
                        Gvas.i32(names.length),
                        Gvas.join(Stream.of(names).map(Gvas::string).toArray(byte[][]::new))));
    }

    private String stored() {
        return String.valueOf(SaveGame.of(BlobContent.ofSaveGame(Fixtures.bytes(slot)))
                        .data()
                        .without("Version"))
                .replace('"', '\'');
    }

    @Test
    void aScriptSeesTheEntriesOfADefaultAndThoseThatItTakesAwayStayAway() {
        game.file(
                "m.js", "function migrate(d) { d.Ammo.Arrow += 5; d.Ports = d.Ports.filter(port => port != 'Quay') }");
        steps("'step':'script','file':'m.js'");
        byte[] before = write(ammo("Dart", 1));

        migrate();

        assertThat(stored()).isEqualTo("{'Ammo':{'Dart':1,'Arrow':15},'Ports':[],'Ports#removed':['Quay']}");
        revertLast();
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'step':'remove','path':'Ammo.Bolt'                          | {'Ammo':{'Dart':1},'Ammo#removed':['Bolt']}
            'step':'rename','path':'Ammo.Arrow','newName':'Shaft'       | {'Ammo':{'Dart':1,'Shaft':10},'Ammo#removed':['Arrow']}
            'step':'rename','path':'Ammo.Dart','newName':'Bolt'         | {'Ammo':{'Bolt':1}}
            'step':'rename','path':'Ammo.Stone','newName':'Bolt'        | {'Ammo':{'Dart':1}}
            'step':'move','path':'Ammo.Dart','newPath':'Coins'          | {'Ammo':{},'Coins':1}
            'step':'set','path':'Ammo.Arrow','value':3,'ifMissing':true | {'Ammo':{'Dart':1}}
            'step':'set','path':'Ammo','value':{'Bolt':2}               | {'Ammo':{'Bolt':2},'Ammo#removed':['Arrow']}
            'step':'set','path':'Coins','value':3,'ifMissing':true      | {'Ammo':{'Dart':1},'Coins':3}
            """)
    void aStepOnAMapWorksOnWhatThePlayerHasAndIsRolledBackAfterPlay(String step, String wanted) {
        steps(step);
        write(ammo("Dart", 1));

        migrate();

        assertThat(stored()).isEqualTo(wanted);
        Fixtures.write(
                slot,
                change(game.open(), Edit.set(JsonPath.parse("data.bSeen"), JsonBool.TRUE))
                        .after()
                        .bytes());
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(stored()).isEqualTo("{'Ammo':{'Dart':1},'bSeen':true}");
    }

    @Test
    void anElementThatIsReplacedByOneOfTheDefaultIsThereOnce() {
        steps("'step':'replace','path':'Ports[*]','values':{'Pier':'Quay'}");
        write(ports("Pier"));

        migrate();

        assertThat(stored()).isEqualTo("{'Ports':['Quay']}");
    }

    @Test
    void aRollbackStoresWhatTheNewerBuildLeftOutOrAsksIfItsClassIsGone() {
        steps("'step':'rename','path':'Gold','newName':'Coins'");
        write(UE.integer("Gold", 70));
        migrate();
        write(UE.integer("Version", 1));

        game.project("{}");
        assertThat(revertLast()).containsExactly(Outcome.CONFLICT);

        steps("'step':'rename','path':'Gold','newName':'Coins'");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertHolds(UE.integer("Gold", 25));
    }

    @Test
    void aRemovedElementThatThePlayerHasAgainIsNotAddedTwice() {
        write(ports("Pier", "Dock"));
        bulk(BulkEdit.Verb.REMOVE, "data.Ports[0]", "");
        write(ports("Dock", "Pier"), UE.integer("Coins", 9));

        assertThat(revertLast()).doesNotContain(Outcome.CONFLICT);
        assertThat(stored()).containsOnlyOnce("Pier").contains("Dock", "'Coins':9");
    }

    @Test
    void theRemovalOfADefaultsKeyIsRevertedAfterAnotherKeyWasRemoved() {
        write();
        push(Edit.remove(JsonPath.parse("data.Ammo.Arrow")));
        write(UE.property(
                "Ammo", AMMO, Gvas.join(Gvas.i32(2), Gvas.string("Arrow"), Gvas.string("Bolt"), Gvas.i32(0))));

        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(stored()).contains("'Ammo#removed':['Bolt']");
    }
}
