package dendro.model.game;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.json.Document;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.schema.GameSpec;
import dendro.model.schema.ItemCatalog;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnTest {
    private static final GameSpec GAME = new GameSpec(
            Map.of(),
            Map.of(),
            ItemCatalog.NONE,
            List.of(
                    new GameSpec.Zone("town", "L_Overworld", List.of("gate", "default")),
                    new GameSpec.Zone("mine", null, List.of("shaft")),
                    new GameSpec.Zone("void", null, List.of())),
            Map.of(),
            List.of(),
            List.of());
    private static final String STOOD =
            "'transform':{'location':{'x':1,'y':2,'z':3},'rotation':{},'controlRotation':{}}";

    private static Save character(boolean onRealm, String text) {
        return new Save(
                Key.character("", "000"), Document.of(json(text)), new Origin("", null, -1, false, null, onRealm));
    }

    private static Save loading(boolean onRealm, String location) {
        return character(onRealm, "{'redwoodData':{'lastLocation':{" + location + "}}}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            town | gate | | LAST_SPAWN | the spawn "gate" of town
            town | | | LAST_TRANSFORM | X 1, Y 2, Z 3 in town
            town | gone | | DEFAULT_SPAWN | the spawn "default" of town
            town | | mine | FIRST_SPAWN | the spawn "shaft" of mine
            town | gate | void | PLAYER_START | a PlayerStart of void
            moon | crater | | LAST_SPAWN | the spawn "crater" of moon
            """)
    void onARealmTheRulesAreTriedInRedwoodsOrder(
            String zone, String name, String joining, Spawn.Rule rule, String where) {
        Spawn spawn = Spawn.of(
                loading(
                        true,
                        "'zoneName':'" + zone + "'," + (name == null ? "" : "'spawnName':'" + name + "',") + STOOD),
                joining,
                GAME);

        assertThat(List.of(spawn.rule(), spawn.where())).containsExactly(rule, where);
        assertThat(spawn.caveat()).isNull();
    }

    @Test
    void aFileLoadsItsLocationOnlyFromRedwoodDataAndOnlyWithoutAZone() {
        assertThat(Spawn.of(character(false, "{'lastLocation':{'zoneName':'town'," + STOOD + "}}"), null, GAME)
                        .caveat())
                .contains("never loads it");
        assertThat(Spawn.of(loading(false, "'zoneName':'town'," + STOOD), null, GAME)
                        .caveat())
                .contains("only if its zoneName is empty");
        assertThat(Spawn.of(loading(false, "'zoneName':''," + STOOD), null, GAME)
                        .rule())
                .isEqualTo(Spawn.Rule.LAST_TRANSFORM);
    }

    @Test
    void aMoveToSpawnDropsTheTransformAndRefusesANameThatTheZoneLacks() {
        Save stuck = loading(true, "'proxyId':'p','zoneName':'mine'," + STOOD);

        assertThat(Spawn.location(stuck, "town", "gate", GAME))
                .isEqualTo(json("{'proxyId':'p','zoneName':'town','spawnName':'gate'}"));
        assertThat(Spawn.location(character(false, "{}"), "", "lobby", GAME).string("zoneName"))
                .isEmpty();
        assertThatThrownBy(() -> Spawn.location(character(false, "{}"), "town", "gate", GAME))
                .hasMessageContaining("only spawns that have no zone");
        assertThatThrownBy(() -> Spawn.location(stuck, "town", "gat", GAME)).hasMessageContaining("did you mean gate?");
    }

    @Test
    void aLocationFindsItsMapByNameOrThroughTheProjectFile() {
        List<String> places = List.of("UEDPIE_0_L_Overworld", "L_Town", "L_Mine", "p/town", "q/town");

        assertThat(places)
                .filteredOn(place -> new LastLocation("p", "town", "", null).isIn(place, GAME))
                .containsExactly("UEDPIE_0_L_Overworld", "p/town");
        assertThat(places)
                .filteredOn(place -> new LastLocation("", "mine", "", null).isIn(place, GAME))
                .containsExactly("L_Mine");
    }
}
