package dendro.model.workspace;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.Clash;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushTest extends Bench {

    @Test
    void aPushChangesOnlyTheEditedBytesAndAPreviewNone() {
        String before = Fixtures.text(ash);
        workspace.staging().edit(ASH, set("metadata.gold", "900"));

        assertThat(outcomes(push(workspace, PushOptions.PREVIEW))).containsExactly(Outcome.PREVIEW);
        assertThat(Fixtures.text(ash)).isEqualTo(before);
        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(Fixtures.text(ash)).isEqualTo(before.replace("100", "900"));
        assertThat(workspace.staging().changes()).isEmpty();
    }

    @Test
    void aMarkedFieldThatIsAlreadyAsTheGameSavesItIsNeverWritten() throws IOException {
        FileTime before = Files.getLastModifiedTime(ash);
        workspace.staging().edit(ASH, Edit.markDirty("data"));
        assertThat(workspace.staging().changes()).hasSize(1);

        assertThat(push()).isEmpty();
        assertThat(Files.getLastModifiedTime(ash)).isEqualTo(before);
        assertThat(workspace.staging().changes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            metadata.class         | 'Bard'     | would no longer load
            metadata.schemaVersion | 2          | would no longer load
            metadata.gold          | 3000000000 | -2147483648 to 2147483647
            """)
    void whatWouldKickThePlayerOrWrapIsRefusedUnlessForced(String path, String value, String reason) {
        workspace.staging().edit(ASH, set(path, value));

        assertThat(push(workspace, PushOptions.APPLY))
                .singleElement()
                .satisfies(receipt -> assertThat(receipt.outcome() + receipt.message())
                        .startsWith("refused")
                        .contains(reason));
        assertThat(outcomes(push(workspace, PushOptions.APPLY.withForce(true)))).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, path)).isEqualTo(value);

        workspace.staging().edit(ASH, set("name", "'Still editable'"));
        assertThat(push()).containsExactly(Outcome.WRITTEN);
    }

    @Test
    void aReadOnlyFileStaysWholeItsEditStaysStagedAndNothingStrayIsLeft() {
        workspace.staging().edit(ASH, set("metadata.gold", "1"));
        workspace.staging().edit(key("item/Town/a"), set("n", "2"));
        assertThat(ash.toFile().setWritable(false, false)).isTrue();
        Map<String, String> before = Fixtures.snapshot(game.root());

        List<Receipt> receipts = push(workspace, PushOptions.APPLY);

        assertThat(outcomes(receipts)).containsExactly(Outcome.FAILED, Outcome.WRITTEN);
        assertThat(receipts.get(0).message()).contains("000.json: it is read-only");
        assertThat(Fixtures.changed(before, Fixtures.snapshot(game.root())))
                .containsExactly("Saved/Persistence/Maps/Town.json");
        assertThat(workspace.staging().changes()).map(Change::key).containsExactly(ASH);
    }

    @Test
    void ifTheJournalCannotBeWrittenNothingIsPushed() {
        Fixtures.write(game.home().resolve("journal"), "a file in the folder's place");
        workspace.staging().edit(ASH, set("metadata.gold", "1"));

        assertThat(push(workspace, PushOptions.APPLY))
                .singleElement()
                .satisfies(receipt ->
                        assertThat(receipt.message()).startsWith("Nothing was pushed. Can't write the journal"));
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("100");
        assertThat(workspace.staging().changes()).hasSize(1);
    }

    @Test
    void anUnreadableCharacterAndMapAreRepairedAsTextAndTheRepairCanBeReverted() {
        List.of(ash, town)
                .forEach(file ->
                        Fixtures.write(file, Fixtures.text(file).replaceFirst("\"(gold|n)\": \\d+", "\"$1\": nan")));
        Map<String, String> broken = Fixtures.snapshot(game.root());
        for (Key key : List.of(ASH, key("world/Town"))) {
            Document text = workspace.staging().inspect(key).save().document();
            workspace.staging().edit(key, Edit.text(text.withText(text.text().replace("nan", "0"))));
        }

        assertThat(push()).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertThat(workspace.find("item/Town/b")).hasSize(1);

        workspace.history().stageRevert(lastPush(), List.of());
        push(workspace, PushOptions.APPLY.withForce(true));
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(broken);
    }

    @Test
    void aWriteToAnAmbiguousKeyIsRefusedUnlessItGivesOneTwinAnotherId() {
        game.play(town, "persistentItems[1].id", "'a'");
        Key second = workspace.find("item/Town/a").get(1).key();
        workspace.staging().edit(second, set("n", "2"));
        assertThat(push()).containsExactly(Outcome.REFUSED);

        workspace.staging().edit(second, set("id", "'c'"));

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(town, "persistentItems")).isEqualTo("[{'id':'a','n':1},{'id':'c','n':2}]");
    }

    @Test
    void aCopyOfOneOfTwoItemsThatShareAnIdIsOfThatOne() {
        game.play(town, "persistentItems[1]", "{'id':'a','data':{'n':2}}");
        Path file = game.home().resolve("copy.json");
        SaveCopy.Place place = new SaveCopy.Place(new Source.OfFolder(file), -1, null);

        SaveCopy.of(workspace, workspace.find("item/Town/a").get(1).key(), false, place, game::open)
                .push(PushOptions.APPLY);

        assertThat(Fixtures.text(file)).contains("\"n\": 2");
    }

    @Test
    void aStaleEditorLosesNoProgress() {
        workspace.staging().edit(ASH, set("metadata.gold", "900"));
        game.play(ash, "metadata.level", "2");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata")).isEqualTo("{'schemaVersion':1,'gold':900,'level':2}");
    }

    @Test
    void anAdditionLandsOnTheLatestValueOnceHoweverOftenTheSaveIsReloaded() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        game.play(ash, "metadata.gold", "130");
        workspace.staging().edit(ASH, set("name", "'Rich'"));
        game.play(ash, "metadata.gold", "630");

        push();

        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("1130");
    }

    @Test
    void anAdditionOutlastsTextThatIsInvalidForAMoment() {
        Document added = workspace
                .staging()
                .edit(ASH, add("metadata.gold", 500))
                .change()
                .after();
        workspace.staging().edit(ASH, Edit.text(added.withText(added.text() + "x")));
        workspace.staging().edit(ASH, Edit.text(added.withText(added.text())));
        game.play(ash, "metadata.gold", "130");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("630");
    }

    @Test
    void aClashIsAConflictThatIsResolvedValueByValue() {
        workspace.staging().edit(ASH, set("metadata", "{'schemaVersion':1,'gold':1,'level':10}"));
        game.play(ash, "metadata", "{'schemaVersion':1,'gold':2,'level':20}");
        assertThat(push()).containsExactly(Outcome.CONFLICT);

        Assessment conflict = workspace.pushing().review(false).get(0);
        assertThat(conflict.conflict().clashes())
                .map(clash -> clash.path() + " " + clash.base() + " " + clash.theirs() + " " + clash.mine())
                .containsExactly("metadata.gold 100 2 1", "metadata.level 1 20 10");
        workspace.staging().settle(conflict, Map.of(0, Clash.Side.MINE, 1, Clash.Side.THEIRS));
        // The game goes on changing the value, and the choice holds.
        game.play(ash, "metadata.gold", "3");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata")).isEqualTo("{'schemaVersion':1,'gold':1,'level':20}");
    }

    @ParameterizedTest
    @CsvSource({"2,WRITTEN,3", "1,CONFLICT,2"})
    void whenTwoAdminsAddToOneBagBothItemsSurviveUnlessTheyTakeOneSlot(int slot, Outcome outcome, int entries) {
        Workspace other = game.open();
        workspace.staging().edit(ASH, Edit.insert(JsonPath.parse(BAG), null, json("{'instanceId':'B','slot':1}")));
        other.staging()
                .edit(ASH, Edit.insert(JsonPath.parse(BAG), null, json("{'instanceId':'C','slot':" + slot + "}")));

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(outcomes(push(other, PushOptions.APPLY))).containsExactly(outcome);
        assertThat(JsonPath.childCount(json(game.stored(ash, BAG)))).isEqualTo(entries);
    }

    @Test
    void nothingIsMergedAcrossAChangeOfVersion() {
        game.play(ash, "metadata", "{'schemaVersion':0,'gold':1,'level':1}");
        workspace.staging().edit(ASH, add("metadata.gold", 5));
        game.play(ash, "metadata", "{'schemaVersion':1,'gold':100,'level':1}");

        assertThat(workspace.pushing().review(false).get(0).conflict().clashes())
                .map(Clash::path)
                .containsExactly(JsonPath.of("metadata"));
    }

    @Test
    void aStagedMigrationRunsAgainOnTheFreshSaveAndRevertingItAfterPlayIsAConflict() {
        game.play(ash, "metadata.schemaVersion", "0");
        workspace.migrations().stage(List.of(ASH), Progress.NONE);
        workspace.staging().edit(ASH, set("metadata.level", "9"));
        game.play(ash, "metadata.gold", "7");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata")).isEqualTo("{'schemaVersion':1,'gold':700,'level':9}");

        game.play(ash, "metadata.level", "10");
        assertThat(revert(lastPush())).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void stagedChangesComeBackAfterARunEndsWithoutPushingThem() {
        workspace.keepStage();
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        workspace.staging().edit(key("item/Town/a"), set("n", "2.50"));
        workspace.flushStage();
        try (Workspace second = game.open()) {
            second.keepStage();
            assertThat(second.staging().changes())
                    .as("another window leaves a running one's stage alone")
                    .isEmpty();
        }
        workspace.close();
        game.play(ash, "metadata.gold", "1");

        try (Workspace next = game.open()) {
            next.keepStage();
            push(next, PushOptions.APPLY);
        }

        assertThat(game.stored(ash, "metadata.gold") + " " + game.stored(town, "persistentItems[0].n"))
                .isEqualTo("501 2.50");
        assertThat(Fixtures.snapshot(game.home().resolve("staged"))).isEmpty();
    }

    @Test
    void whatADyingPushHadWrittenDoesNotComeBackAsAStagedChange() {
        workspace.keepStage();
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        workspace.staging().edit(key("item/Town/a"), set("n", "2"));
        Path staged = game.home().resolve("staged");
        Map<String, byte[]> atDeath = new HashMap<>();
        workspace
                .pushing()
                .pushStaged(
                        List.of(ASH),
                        PushOptions.APPLY,
                        (done, total) -> Folders.children(
                                        Folders.children(staged).get(0))
                                .stream()
                                .filter(file -> file.toString().endsWith(".gz"))
                                .forEach(file -> atDeath.put(file.toString(), Fixtures.bytes(file))));
        workspace.close();
        atDeath.forEach((file, bytes) -> Fixtures.write(Path.of(file), bytes));

        try (Workspace next = game.open()) {
            next.keepStage();

            assertThat(atDeath).hasSize(1);
            assertThat(next.staging().changes())
                    .map(change -> change.key().toString())
                    .containsExactly("item/Town/a");
        }
    }

    @Test
    void anAdditionFollowsItsElementWhenAnotherIsRemoved() {
        game.play(ash, BAG, "[{'instanceId':'A','n':1},{'instanceId':'B','n':10}]");
        workspace.staging().edit(ASH, add(BAG + "[1].n", 1));
        workspace.staging().edit(ASH, Edit.remove(JsonPath.parse(BAG + "[0]")));
        game.play(ash, BAG + "[1].n", "11");

        push();

        assertThat(game.stored(ash, BAG)).isEqualTo("[{'instanceId':'B','n':12}]");
    }

    @Test
    void textThatWasLoadedBeforeTheGameSavedNeverRollsItsProgressBack() {
        Document original = workspace.read(ASH).document();
        workspace.staging().edit(ASH, set("name", "'B'"));
        Inspection page = workspace.staging().inspect(ASH);
        workspace.staging().edit(page, Edit.text(original));
        game.play(ash, "metadata.gold", "999");

        workspace
                .staging()
                .edit(page, Edit.text(original.withText(original.text().replace("Ash", "Cato"))));
        push();

        assertThat(game.stored(ash, "name") + game.stored(ash, "metadata.gold")).isEqualTo("'Cato'999");
    }

    @Test
    void twoItemsCannotTakeOneIdInOnePush() {
        Stream.of("item/Town/a", "item/Town/b")
                .forEach(item -> workspace.staging().edit(key(item), set("id", "'c'")));

        assertThat(push()).containsExactly(Outcome.WRITTEN, Outcome.REFUSED);
        assertThat(outcomes(push(workspace, PushOptions.APPLY.withForce(true)))).containsExactly(Outcome.WRITTEN);
    }
}
