package dendro.model.store;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every store promises about reading, and about itself. */
abstract class ReadContract extends StoreBench {
    /** The map, or the proxy and zone. */
    String place;

    /** The kinds that the store must say it serves. */
    Set<Kind> served = Set.of(Kind.CHARACTER, Kind.WORLD, Kind.ZONE, Kind.ITEM);

    Key item(String id) {
        return new Key("", Kind.ITEM, place, id, 0);
    }

    private List<Key> everyKey() {
        return List.of(
                Key.character("", "000"),
                Key.character("", "001"),
                item("a").world(),
                new Key("", Kind.ZONE, place, "", 0),
                item("a"),
                item("b"));
    }

    private static List<Save> saves(Stream<Store.Bundle> bundles) {
        return bundles.flatMap(bundle -> bundle.read().stream()).toList();
    }

    private List<Key> walked(ScanHint hint) {
        return saves(store.walk(hint).stream()).stream().map(Save::key).toList();
    }

    @Test
    void listingWalkingFindingAndReadingAgree() {
        List<Save> listed = saves(store.list().stream());
        assertThat(listed).isNotEmpty().extracting(Save::key).containsExactlyInAnyOrderElementsOf(walked(ScanHint.ALL));
        for (Save save : listed) {
            assertThat(one(save.key().toString()).root()).isEqualTo(save.root());
            Save read = store.read(List.of(save.key())).get(save.key());
            assertThat(read.root()).isEqualTo(save.root());
            assertThat(read.origin().revision()).isEqualTo(save.origin().revision());
        }
    }

    @Test
    void aSaveIsFoundUnlessTheStoreSaysThatItDoesntServeItsKind() {
        for (Key key : everyKey()) {
            assertThat(store.serves(key.kind())).as("%s", key).isEqualTo(served.contains(key.kind()));
            assertThat(store.find(key.toString())).as("%s", key).hasSize(store.serves(key.kind()) ? 1 : 0);
        }
    }

    @Test
    void aWalkLeavesOutASaveOnlyIfTheStoreSaysThatItMay() {
        assertThat(walked(ScanHint.ALL))
                .doesNotHaveDuplicates()
                .filteredOn(key -> store.walksAll(key.kind()))
                .containsExactlyInAnyOrderElementsOf(everyKey().stream()
                        .filter(key -> store.walksAll(key.kind()))
                        .toList());
    }

    @Test
    void aWalkOfTheMapsHasNoCharacters() {
        assertThat(walked(ScanHint.MAPS))
                .containsExactlyElementsOf(everyKey().stream()
                        .filter(key -> key.kind() != Kind.CHARACTER && store.serves(key.kind()))
                        .toList());
    }

    @Test
    void aKeyThatNamesNothingFindsNothing() {
        Stream.of(
                        "character/404",
                        "character/' OR 1=1 --",
                        "character/../Maps/Town",
                        "character/a\0b",
                        "item/" + place + "/%",
                        "nonsense",
                        "")
                .forEach(key -> assertThat(store.find(key)).as(key).isEmpty());
        assertThat(store.read(List.of(Key.character("", "404")))).isEmpty();
    }

    @Test
    void itsCapabilitiesDescribeItsSaves() {
        assertThat(store.can(Capability.PLAYER_LIST)).isEqualTo(store.canAskWhoPlays());
        assertThat(store.can(Capability.MAP_FILES)).isEqualTo(item("a").isInMapFile());
        for (Save save : saves(store.list().stream())) {
            assertThat(save.origin().onRealm()).isEqualTo(store.can(Capability.ROW_SHAPE));
            if (save.key().kind() == Kind.CHARACTER) {
                assertThat(save.origin().position() >= 0).isEqualTo(store.can(Capability.EDITOR_SLOTS));
            }
        }
    }
}
