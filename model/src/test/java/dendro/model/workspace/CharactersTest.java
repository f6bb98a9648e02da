package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.fixtures.Crashes;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CharactersTest extends Bench {

    @BeforeEach
    void addTwo() {
        game.character("001", "{'id':'001','characterId':'001','name':'Bryn'}")
                .character("002", "{'id':'002','name':'Cato','metadata':{'kicked':true}}");
    }

    /** Each file's name with the character in it. Nothing may have an id or a gap to warn about. */
    private List<String> roster() {
        List<String> roster = new ArrayList<>();
        workspace.check(
                report -> {
                    assertThat(report.has(ProblemKind.ID_MISMATCH) || report.has(ProblemKind.SLOT_GAP))
                            .isFalse();
                    roster.add(report.key().id() + " " + report.name());
                },
                Progress.NONE);
        return roster.stream().filter(line -> line.matches("\\d.*")).toList();
    }

    @Test
    void newAndClonedCharactersGetTheNextFilesAndGoTogether() {
        workspace.characters().create("", "Ёжик");
        Key clone = workspace.characters().copy(Key.character("", "001"), "Twin");

        workspace.pushing().pushStaged(List.of(clone), PushOptions.APPLY, Progress.NONE);

        assertThat(roster()).endsWith("003 Ёжик", "004 Twin");
        assertThat(Document.read(game.characterFile("003")).encoding()).isEqualTo(Encoding.UTF_16LE);
        assertThat(game.stored(game.characterFile("003"), "metadata")
                        + game.stored(game.characterFile("004"), "characterId"))
                .isEqualTo("{}'004'");
    }

    @Test
    void deletingMovesTheLastCharacterIntoTheGapAndRevertingUndoesBoth() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        workspace.characters().delete(ASH);
        assertThat(workspace.staging().changes())
                .map(Change::summary)
                .containsExactly("Ash is deleted; this one moves in from 002", "moves to 000");

        assertThat(push()).containsOnly(Outcome.WRITTEN);
        assertThat(roster()).containsExactly("000 Cato", "001 Bryn");

        workspace.history().stageRevert(lastPush(), List.of(ASH));
        push();
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void movingToASlotTradesFilesAndTakesStagedEditsAlong() {
        workspace.staging().edit(ASH, set("name", "'Ashen'"));
        workspace.characters().moveToSlot(ASH, 2);

        assertThat(push()).containsOnly(Outcome.WRITTEN);
        assertThat(roster()).containsExactly("000 Cato", "001 Bryn", "002 Ashen");
    }

    @Test
    void aMoveCannotSmuggleInAnEditThatKicksThePlayer() {
        workspace.staging().edit(ASH, set("metadata.class", "'Bard'"));

        assertThatThrownBy(() -> workspace.characters().moveToSlot(ASH, 1))
                .hasMessageContaining("would no longer load");
    }

    @Test
    void aGroupNeverMergesAndIsRolledBackIfOneOfItsFilesCannotBeWritten() {
        workspace.characters().moveToSlot(ASH, 1);
        Map<String, String> before = Fixtures.snapshot(game.root());
        assertThat(game.characterFile("001").toFile().setWritable(false, false)).isTrue();

        assertThat(push()).containsExactly(Outcome.FAILED, Outcome.FAILED);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);

        game.play(ash, "metadata.level", "2");
        assertThat(push()).containsExactly(Outcome.CONFLICT, Outcome.CONFLICT);
    }

    @Test
    void gapsCanBeClosedAndACharacterArchived() {
        game.character("005", "{'id':'005','name':'Dara'}").character("006", "{'id':'006','name':'Finn'}");
        workspace.characters().closeGaps("");
        workspace.characters().setArchived(ASH, true);

        assertThat(push()).containsOnly(Outcome.WRITTEN);
        assertThat(roster()).endsWith("003 Dara", "004 Finn");
        assertThat(Characters.isArchived(workspace.read(ASH))).isTrue();
    }

    @Test
    void aRevertNeverLandsOnTheCharacterThatHasSinceMovedIntoTheFile() {
        game.character("001", "{'id':'001','name':'Bryn','metadata':{'schemaVersion':1,'gold':2000}}");
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        push();
        String gift = lastPush();
        workspace.characters().moveToSlot(ASH, 1);
        push();

        assertThat(revert(gift)).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void anEditNeverLandsOnAnotherCharacterThatHasTakenItsFile() {
        game.character("000", "{'name':'Ash','createdAt':'1','metadata':{'schemaVersion':1,'gold':1}}");
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        game.character("000", "{'name':'Bryn','createdAt':'2','metadata':{'schemaVersion':1,'gold':2}}");

        assertThat(push()).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void undoAfterAPushNeverBringsBackHalfAGroup() {
        workspace.characters().moveToSlot(ASH, 1);
        workspace.staging().discard(List.of(ASH));
        workspace.staging().edit(ASH, set("name", "'Ashen'"));
        push();

        workspace.staging().undo();

        assertThat(workspace.staging().changes()).isEmpty();
    }

    @Test
    void twoAdminsWhoEachDeleteACharacterDoNotDoubleTheLastOne() {
        Workspace other = game.open();
        workspace.characters().delete(ASH);
        other.characters().delete(Key.character("", "001"));
        push(other, PushOptions.APPLY);

        assertThat(push()).containsOnly(Outcome.CONFLICT);
        assertThat(roster()).containsExactly("000 Ash", "001 Cato");
    }

    @Test
    void aGroupIsNotPushedThroughASourceThatHoldsOnlyPartOfIt() {
        workspace.characters().delete(ASH);
        Workspace oneFile = Workspace.open(ash, null, Settings.in(game.home()));

        assertThat(outcomes(oneFile.pushing().push(workspace.staging().changes(), PushOptions.APPLY, Progress.NONE)))
                .containsOnly(Outcome.REFUSED);
    }

    @Test
    void aGroupThatBrokeOffStaysOpenUntilItIsWholeAndThenRevertsWhole() {
        Map<String, String> before = Fixtures.snapshot(game.root());
        workspace.characters().moveToSlot(ASH, 1);
        String id = Crashes.duringPush(
                game.home(), game.root(), "Swap", workspace.staging().changes());
        Fixtures.write(ash, workspace.staging().changes().get(0).after().bytes());
        workspace = game.open();

        for (boolean writable : List.of(false, true)) {
            assertThat(game.characterFile("001").toFile().setWritable(writable, false))
                    .isTrue();
            workspace.interrupted().resume(id, PushOptions.APPLY, receipt -> {}, Progress.NONE);
            assertThat(workspace.history().push(id).finished()).isEqualTo(writable);
        }
        workspace.history().stageRevert(id, List.of(ASH));
        push();

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }
}
