package dendro.model.workspace;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.file.Folders;
import dendro.model.fixtures.Crashes;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Trees;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest extends Bench {

    @Test
    void aPushIsRecordedOutsideTheSourceWithWhoWhenWhyAndTheBytes() {
        byte[] before = Fixtures.bytes(ash);
        workspace.staging().edit(ASH, set("metadata.gold", "5"));
        push(workspace, PushOptions.APPLY.withMessage("Refund"));

        PushedSave save = game.open().history().timeline(ASH).get(0);
        Change change = workspace.history().detail(save).change();

        assertThat(save.push())
                .extracting(PushRecord::message, PushRecord::user, PushRecord::saves, PushRecord::finished)
                .containsExactly("Refund", System.getProperty("user.name"), 1, true);
        assertThat(change.before().document().bytes()).isEqualTo(before);
        assertThat(change.after().bytes()).isEqualTo(Fixtures.bytes(ash));
        assertThat(Fixtures.snapshot(game.root())).hasSize(4);
    }

    @Test
    void aRevertKeepsLaterProgressAndTakesAnAdditionBackOnlyOnce() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        push();
        String gift = lastPush();
        game.play(ash, "metadata", "{'schemaVersion':1,'gold':650,'level':4}");

        assertThat(revert(gift)).containsExactly(Outcome.WRITTEN);
        assertThat(revert(gift)).isEmpty();
        assertThat(game.stored(ash, "metadata")).isEqualTo("{'schemaVersion':1,'gold':150,'level':4}");

        revert(lastPush());
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("650");
        assertThat(revert(gift))
                .as("once its revert is reverted, it can be reverted again")
                .containsExactly(Outcome.WRITTEN);
    }

    @Test
    void aValueThatWentBackIsFlaggedAndNotSubtractedAgain() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        push();
        game.play(ash, "metadata", "{'schemaVersion':1,'gold':100,'level':2}");

        assertThat(workspace
                        .history()
                        .detail(workspace.history().saves(lastPush()).get(0))
                        .wentBack())
                .containsExactly(JsonPath.parse("metadata.gold"));
        assertThat(revert(lastPush())).isEmpty();
    }

    @Test
    void aStagedRevertIsRefusedOnceSomeoneElseHasTakenTheAdditionBack() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        push();
        workspace.history().stageRevert(lastPush(), List.of());
        game.open().history().revert(lastPush(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

        assertThat(push()).containsExactly(Outcome.REFUSED);
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("100");
    }

    @Test
    void whatWasDiscardedFromARevertCanStillBeReverted() {
        Stream.of(set("name", "'B'"), set("metadata.gold", "5"))
                .forEach(edit -> workspace.staging().edit(ASH, edit));
        push();
        String id = lastPush();
        workspace.history().stageRevert(id, List.of());
        workspace.staging().edit(ASH, Edit.discard("metadata"));
        push();

        assertThat(revert(id)).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("100");
    }

    @Test
    void oneSaveOfAPushCanBeRevertedAlone() {
        Stream.of("item/Town/a", "item/Town/b")
                .forEach(item -> workspace.staging().edit(key(item), set("n", "2")));
        push();

        workspace.history().stageRevert(lastPush(), List.of(key("item/Town/b")));
        push();

        assertThat(game.stored(town, "persistentItems")).isEqualTo("[{'id':'a','n':2},{'id':'b','n':1}]");
    }

    @Property(seed = "6", tries = 40)
    void revertingEveryPushGivesBackTheExactBytesHoweverTheFilesWereLaidOut(@ForAll long seed) throws IOException {
        Path temp = Files.createTempDirectory("dendro");
        Random random = new Random(seed);
        game = new Game(temp);
        Fixtures.write(
                game.characterFile("000"), Trees.messy(JsonObject.EMPTY.with("x", Trees.object(random, 3, 4)), random));
        Fixtures.write(
                game.mapFile("Town"),
                Trees.messy(
                        json("{'persistentItems':[{'id':'a','x':0},{'id':'b'}]}"
                                .replace("0", Trees.object(random, 3, 4).toString())),
                        random));
        Map<String, String> original = Fixtures.snapshot(game.root());
        workspace = game.open();
        for (int i = 0; i < 3; i++) {
            for (Key key : List.of(ASH, key("item/Town/a"))) {
                workspace
                        .staging()
                        .edit(
                                key,
                                Edit.set(
                                        JsonPath.of("x"),
                                        Trees.edited(workspace.read(key).value(JsonPath.of("x")), random, 2)));
            }
            push();
        }

        workspace
                .history()
                .pushes()
                .forEach(push -> assertThat(revert(push.id())).containsOnly(Outcome.WRITTEN));

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(original);
        Folders.delete(temp);
    }

    @Test
    void oldPushesAreRemovedAfterTheRetentionAndADamagedRecordStopsNoOther() {
        List<Path> headers = new ArrayList<>();
        for (int gold = 1; gold <= 2; gold++) {
            workspace.staging().edit(ASH, set("metadata.gold", "" + gold));
            push();
            headers.add(Folders.children(game.home().resolve("journal"))
                    .get(0)
                    .resolve(lastPush())
                    .resolve("push.json"));
        }
        Fixtures.write(
                headers.get(0), Fixtures.text(headers.get(0)).replaceFirst("\"time\": \"\\d{4}", "\"time\": \"2001"));
        Fixtures.write(headers.get(1), "{");

        workspace.staging().edit(ASH, set("metadata.gold", "3"));
        push();

        assertThat(workspace.history().pushes()).hasSize(1);
        assertThat(headers.get(0).getParent()).doesNotExist();
        assertThat(workspace.takeWarnings()).singleElement().asString().contains("is damaged");
    }

    /** Leaves the journal as a crash after the first of three writes does. */
    private String crashedGift() {
        game.character("001", "{'id':'001','metadata':{'schemaVersion':1,'gold':100}}")
                .character("002", "{'id':'002','metadata':{'schemaVersion':1,'gold':100}}");
        Stream.of("000", "001", "002")
                .forEach(id -> workspace.staging().edit(Key.character("", id), add("metadata.gold", 500)));
        List<Change> changes = workspace.staging().changes();
        String id = Crashes.duringPush(game.home(), game.root(), "Gift", changes);
        Fixtures.write(ash, changes.get(0).after().bytes());
        workspace = game.open();
        return id;
    }

    private List<String> resume(String id, PushOptions options) {
        List<String> outcomes = new ArrayList<>();
        workspace
                .interrupted()
                .resume(
                        id,
                        options,
                        receipt -> outcomes.add(receipt.key().id() + " " + receipt.outcome()),
                        Progress.NONE);
        return outcomes;
    }

    @Test
    void anUnfinishedPushSaysHowFarItGotBlocksNewAdditionsAndResumesWithoutRepeatingOne() {
        String id = crashedGift();
        assertThat(workspace.interrupted().recover())
                .map(PushRecord::progress)
                .containsExactly("1 save written, 2 not written");
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        assertThat(push()).containsExactly(Outcome.REFUSED);
        game.play(game.characterFile("001"), "metadata.gold", "7");

        assertThat(resume(id, PushOptions.APPLY)).containsExactly("001 written", "002 written");

        assertThat(Stream.of("000", "001", "002").map(file -> game.stored(game.characterFile(file), "metadata.gold")))
                .containsExactly("600", "507", "600");
        assertThat(workspace.history().push(id))
                .extracting(PushRecord::finished, PushRecord::saves)
                .containsExactly(true, 3);
        assertThat(resume(id, PushOptions.APPLY)).isEmpty();
    }

    @Test
    void aSaveThatIsNeitherBeforeNorAfterIsUnknownUntilAPersonSays() {
        String id = crashedGift();
        game.play(game.characterFile("001"), "metadata.gold", "7");

        assertThat(resume(id, PushOptions.APPLY)).containsExactly("001 unknown", "002 written");
        assertThat(workspace.interrupted().list()).hasSize(1);
        assertThat(resume(id, PushOptions.APPLY.withForce(true))).containsExactly("001 written");
        assertThat(workspace.interrupted().list()).isEmpty();
    }

    @Test
    void revertingAllThatAnUnfinishedPushWroteClosesIt() {
        revert(crashedGift());

        assertThat(workspace.interrupted().list()).isEmpty();
    }

    @Test
    void aMigrationIsNotResumedWithOtherStepsThanItBeganWith() {
        Recipe recipe = new Recipe(Recipe.Kind.MIGRATION, (JsonObject) json("{'steps':'earlier steps'}"), List.of());
        PushHeader push = PushHeader.starting(
                PushHeader.newId(), "Migrate", recipe.kind(), false, null, false, PushHeader.Credit.NONE);
        Crashes.journal(game.home(), game.root()).begin(push, recipe, List.of()).close();

        assertThatThrownBy(() -> resume(push.id(), PushOptions.APPLY)).hasMessageContaining("has changed since push");
    }

    @Test
    void anAbandonedPushCanStillBeReverted() {
        String id = crashedGift();

        workspace.interrupted().abandon(id);

        assertThat(workspace.interrupted().list()).isEmpty();
        assertThat(revert(id)).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(ash, "metadata.gold")).isEqualTo("100");
    }
}
