package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.edit.Edit;
import dendro.model.edit.IgnoredEdit;
import dendro.model.edit.ProblemFix;
import dendro.model.fixtures.Fixtures;
import dendro.model.game.AbilityTable;
import dendro.model.game.Spawn;
import dendro.model.game.WorldPoint;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Edits that the game would not load, and what is offered instead. */
class IgnoredEditsTest extends Harbor {
    private String ignored(Key key) {
        IgnoredEdit ignored = workspace.staging().inspect(key).ignored();
        return ignored == null ? "" : ignored.message();
    }

    private Spawn spawn() {
        Inspection seen = workspace.staging().inspect(ASH);
        return Spawn.of(seen.save(), null, seen.game());
    }

    @Test
    void aFoldersItemsMoveToWhereTheGameLoadsThemAndARevertRestoresEveryByte() {
        byte[] before = Fixtures.bytes(town);
        int items = ((JsonArray)
                        JsonPath.of("persistentItems").get(Document.read(before).root()))
                .size();
        Key beacon = item("beacon-pier");
        workspace.placement().move(beacon, new WorldPoint(1, 2, 3, 0));
        assertThat(ignored(beacon)).contains("loads only the list called items");

        assertThat(workspace.placement().makeLoadable(beacon)).isEqualTo(items);
        assertThat(workspace
                        .staging()
                        .describe(workspace.staging().inspect(beacon).change())
                        .lines())
                .anyMatch(
                        line -> line.place().contains("location") && line.text().startsWith("y "))
                .allMatch(line -> line.undo() == null);
        assertThat(ignored(beacon)).isEmpty();
        assertThat(push()).hasSize(items).containsOnly(Outcome.WRITTEN);

        Json map = Document.read(Fixtures.bytes(town)).root();
        assertThat(JsonPath.parse("items[*].state.id").matches(map).values())
                .containsExactlyElementsOf(JsonPath.parse("persistentItems[*].id")
                        .matches(Document.read(before).root())
                        .values());
        assertThat(JsonPath.of("persistentItems").get(map)).isEqualTo(JsonArray.EMPTY);
        assertThat(workspace.read(beacon).value(JsonPath.parse("movement.transform.location.y")))
                .hasToString("2");
        assertThat(revert(lastPush())).containsOnly(Outcome.WRITTEN);
        assertThat(Fixtures.bytes(town)).isEqualTo(before);
    }

    @Test
    void aMovedCharacterGetsTheLocationThatIsLoaded() {
        workspace.staging().edit(ASH, set("lastLocation.transform.location.x", "5"));
        assertThat(ignored(ASH)).contains("loads only redwoodData.lastLocation");
        workspace.placement().makeLoadable(ASH);
        assertThat(spawn().where()).startsWith("X 5,");

        workspace
                .staging()
                .edit(ASH, Edit.remove(JsonPath.parse("redwoodData.lastLocation.transform.controlRotation")));
        assertThat(ignored(ASH)).contains("no controlRotation");
        workspace.staging().edit(ASH, set("redwoodData.lastLocation.spawnName", "''"));
        assertThat(ignored(ASH)).contains("An empty spawnName");

        workspace.placement().move(ASH, new WorldPoint(7, 8, 9, 0));
        assertThat(ignored(ASH)).isEmpty();
        assertThat(spawn().where()).startsWith("X 7, Y 8, Z 9");
        assertThatThrownBy(() -> workspace.placement().moveToSpawn(ASH, "", "default"))
                .hasMessageContaining("only spawns that have no zone");
    }

    @Test
    void aNewEffectOutlastsTheTimeAwayAndItsClassMustBeAPath() {
        Save stored = workspace.read(ASH);
        Map.Entry<JsonPath, Json> added =
                AbilityTable.EFFECTS.adding(stored, "/Game/GE_New.GE_New_C", "", Duration.ofHours(1));
        workspace.staging().edit(ASH, Edit.set(added.getKey(), added.getValue()));
        Save staged = workspace.staging().inspect(ASH).save();
        assertThat(AbilityTable.EFFECTS.rows(staged))
                .extracting(
                        row -> AbilityTable.ending(row, staged, Instant.now().plusSeconds(1800)))
                .contains("has expired")
                .last()
                .asString()
                .matches("ends in (29|30) min.*");
        assertThat(ignored(ASH)).contains("can't tell whether the build has /Game/GE_New.GE_New_C");
        workspace.staging().edit(ASH, set("abilitySystem.effects[0].timeLeft", "61"));
        assertThat(ignored(ASH)).contains("has already expired");
        workspace.staging().edit(ASH, set("abilitySystem.attributeSets[0].name", "'SailorSet'"));
        assertThat(ignored(ASH)).contains("skips the attribute set");

        workspace.staging().edit(ASH, set("abilitySystem.effects[0].class", "'/Game/GE_New.GE_New'"));
        assertThat(push()).containsExactly(Outcome.REFUSED);
        assertThatThrownBy(() -> AbilityTable.ATTRIBUTES.adding(stored, "Mana", "SailorSet", Duration.ZERO))
                .hasMessageContaining("class path");
    }

    @Test
    void aFieldThatIsAStringIsReportedAndCanBeMadeAnObjectAgain() {
        Json metadata = workspace.read(ASH).value(JsonPath.of("metadata"));
        workspace.staging().edit(ASH, Edit.set(JsonPath.of("metadata"), new JsonString(metadata.toString())));
        Inspection seen = workspace.staging().inspect(ASH);
        Problem problem = seen.report().problems().get(0);
        assertThat(problem.message()).contains("is not an object", "starts from its defaults");

        workspace.staging().edit(ASH, ((ProblemFix.OfSave) seen.fixes(problem).get(0)).edit());
        assertThat(workspace.staging().inspect(ASH).save().value(JsonPath.of("metadata")))
                .isEqualTo(metadata);
    }
}
