package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.compare.Comparer;
import dendro.model.compare.Comparison;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.game.Containers;
import dendro.model.json.Clash;
import dendro.model.json.Document;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Changes that must not be merged with what the game has saved since. */
class ConcurrentPlayTest extends Bench {
    private static final String ENTRIES = "equippedInventory.containers[0].entries";
    private static final String BANK = "non" + ENTRIES;
    private static final String PROJECT = """
            {'character':{'metadata':{},'equippedInventory':{'struct':'Bags'},'nonequippedInventory':{'struct':'Bags'}},
             'structs':{'Bags':{'containers':'array<Bag>'},
               'Bag':{'id':'name','role':'name','size':'int32','entries':'array<Entry>'},
               'Entry':{'instance':'name','item':'name','count':'int32','slot':'int32'}},
             'containers':{'Bag':{'id':'id','role':'role','maxSlots':'size','entries':'entries',
               'entry':{'instance':'instance','item':'item','count':'count','slot':'slot'}}}}""";

    @BeforeEach
    void addBags() {
        game.project(PROJECT).character("000", character("000", "Ash")).character("001", character("001", "Bryn"));
        workspace.reloadProject();
    }

    private static String character(String id, String name) {
        return "{'lastLocation':{'zoneName':'town','transform':{'location':{'x':1,'y':2,'z':3}}},'id':'" + id
                + "','name':'" + name + "','playerId':'p" + id
                + "','metadata':{'schemaVersion':0,'gold':100,'level':1},"
                + "'equippedInventory':{'schemaVersion':0,'containers':[{'id':'bag" + id
                + "','role':'Pack','size':3,'entries':" + potions(4)
                + "}]},'nonequippedInventory':{'schemaVersion':0,'containers':[{'id':'bank" + id
                + "','role':'Bank','size':3,'entries':[]}]}}";
    }

    private static String potions(int... counts) {
        return IntStream.range(0, counts.length)
                .mapToObj(i -> "{'instance':'i" + i + "','item':'potion','count':" + counts[i] + ",'slot':" + i + "}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    @Test
    void aResetRestoresAFileExactlyThoughTheGameSavedAgain() {
        byte[] then = Fixtures.bytes(ash);
        workspace.snapshots().take("start", List.of(), false, Progress.NONE);
        game.play(ash, "metadata.gold", "5");
        workspace.snapshots().stageReset("start", Progress.NONE);
        game.play(ash, "metadata.level", "77");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(ash).hasBinaryContent(then);
    }

    @Test
    void aSplitConflictsAsAWholeWhenTheGameUsesTheStack() {
        workspace.staging().edit(ASH, set(ENTRIES, potions(3, 1)));
        game.play(ash, ENTRIES, potions(3));

        assertThat(push()).containsExactly(Outcome.CONFLICT);
        workspace.staging().resolveAll(List.of(ASH), Clash.Side.THEIRS, Progress.NONE);
        push();
        assertThat(game.stored(ash, ENTRIES)).isEqualTo(potions(3));
    }

    @Test
    void aSplitStillMergesWithOtherPlayButItsRevertDoesNotBringBackWhatWasUsed() {
        workspace.staging().edit(ASH, set(ENTRIES, potions(2, 2)));
        game.play(ash, "metadata.gold", "5");
        assertThat(push()).containsExactly(Outcome.WRITTEN);

        game.play(ash, ENTRIES, potions(2));

        assertThat(revert(lastPush())).containsExactly(Outcome.CONFLICT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    nonequippedInventory | [{'instance':'gem','item':'gem','count':1,'slot':0}]
    equippedInventory    | [{'instance':'i0','item':'potion','count':4,'slot':2}]
    equippedInventory    | []
    """)
    void bothHalvesOfAMoveBetweenFieldsAreKeptOrDroppedTogether(String field, String played) {
        for (Clash.Side side : Clash.Side.values()) {
            game.character("000", character("000", "Ash"));
            workspace
                    .staging()
                    .edit(ASH, set(ENTRIES, "[]").then(set(BANK, potions(4))).then(set("metadata.level", "2")));
            game.play(ash, field + ".containers[0].entries", played).play(ash, "metadata.gold", "5");
            List<String> stored = List.of(game.stored(ash, ENTRIES), game.stored(ash, BANK));
            assertThat(push()).containsExactly(Outcome.CONFLICT);

            workspace.staging().resolveAll(List.of(ASH), side, Progress.NONE);

            assertThat(push()).containsExactly(Outcome.WRITTEN);
            assertThat(List.of(game.stored(ash, ENTRIES), game.stored(ash, BANK)))
                    .isEqualTo(side == Clash.Side.THEIRS ? stored : List.of("[]", potions(4)));
            assertThat(game.stored(ash, "metadata")).isEqualTo("{'schemaVersion':0,'gold':5,'level':2}");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aMergeConflictsWhenTheGameMovesOneOfItsStacksAndNeitherSideMakesItems(Clash.Side side) {
        game.play(ash, ENTRIES, potions(5, 3));
        workspace.staging().edit(ASH, set(ENTRIES, potions(8)));
        game.play(ash, ENTRIES, potions(5)).play(ash, BANK, "[{'instance':'i1','item':'potion','count':3,'slot':0}]");
        assertThat(push()).containsExactly(Outcome.CONFLICT);

        workspace.staging().resolveAll(List.of(ASH), side, Progress.NONE);
        push();

        assertThat(new Containers(workspace.checker().project())
                        .stock(workspace.read(ASH).document()))
                .isEqualTo(8);
    }

    @Test
    void aMoveCannotBecomeAnAction() {
        workspace.staging().edit(ASH, set(ENTRIES, "[]").then(set(BANK, potions(4))));

        assertThatThrownBy(() -> workspace.actions().record(ASH, "Bank it"))
                .hasMessageContaining("would lose its details");
    }

    @Test
    void aDeletionWarnsOfTheGapThatANewCharacterWouldLeave() {
        workspace.characters().delete(ASH);
        assertThat(push(workspace, PushOptions.PREVIEW))
                .allMatch(receipt -> receipt.message().isEmpty());

        game.character("002", character("002", "Newcomer"));

        assertThat(push(workspace, PushOptions.PREVIEW))
                .anyMatch(receipt -> receipt.message().contains("leaves a gap"));
    }

    @Test
    void noChoiceLetsACloneOverwriteACharacterThatTheGameHasCreated() {
        Key clone = workspace.characters().copy(ASH, "Twin");
        game.character("002", character("002", "Newcomer"));

        assertThat(workspace.staging().resolveAll(List.of(clone), Clash.Side.MINE, Progress.NONE))
                .isZero();
        Assessment seen = workspace.pushing().newReview().detail(clone, false).assessment();
        assertThatThrownBy(() -> workspace.staging().settle(seen, Map.of(0, Clash.Side.MINE)))
                .hasMessageContaining("holds another character, Newcomer");
        assertThat(push()).containsExactly(Outcome.CONFLICT);
        assertThat(game.stored(game.characterFile("002"), "name")).isEqualTo("'Newcomer'");
    }

    @Test
    void undoDoesNotStageAgainACloneThatWasPushedIntoAnotherFile() {
        workspace.characters().copy(ASH, "Twin");
        workspace.characters().delete(Key.character("", "001"));
        assertThat(push()).containsOnly(Outcome.WRITTEN);

        assertThat(workspace.staging().undo()).isEmpty();
        assertThat(workspace.staging().changes()).isEmpty();
    }

    @Test
    void twoCharactersBagsAreComparedByTheirRoles() {
        Comparison found = new Comparer(workspace.checker().project(), false)
                .compare(workspace.read(ASH), workspace.read(Key.character("", "001")));

        assertThat(found.differences())
                .extracting(each -> each.path().toString())
                .contains("equippedInventory.containers[0].id")
                .doesNotContain("equippedInventory.containers[0]");
    }

    @Test
    void aBundleHasTheFileAsItIsStoredAndNoGap() {
        Key bryn = Key.character("", "001");

        Path zip = game.root().resolve("bug.zip");
        workspace.playerData().export(List.of(bryn), "", false, zip, false);

        try (Workspace bundle = Workspace.open(zip, null, Settings.in(game.home()))) {
            assertThat(game.characterFile("001"))
                    .hasBinaryContent(bundle.read(bryn).document().bytes());
            assertThat(bundle.checker().check(bundle.read(bryn)).has(ProblemKind.SLOT_GAP))
                    .isFalse();
        }
    }

    @Test
    void theRepairOfACommaIsNotTakenForAnEditOfTheLocation() {

        byte[] sound = Fixtures.bytes(ash);
        Fixtures.write(ash, Fixtures.text(ash).replaceFirst(",", ""));

        workspace.staging().edit(ASH, Edit.text(Document.read(sound)));

        assertThat(workspace.staging().inspect(ASH).ignored()).isNull();
    }
}
