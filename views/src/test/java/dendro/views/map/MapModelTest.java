package dendro.views.map;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.session.SampleSession;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MapModelTest extends SampleSession {
    private static final Key HERON = new Key("", Kind.ITEM, "UEDPIE_0_L_Reedbeds", "beacon-heron", 0);
    private MapModel model;

    @BeforeEach
    void show() {
        model = new MapModel(source, selection, edits, notices);
        model.resize(800, 600);
        select(HERON);
        after(model::reload);
    }

    @Test
    void aClickFindsTheMarkerUnlessItsLayerIsHidden() {
        ZoneDrawing plot = model.plot().get();
        int heron = model.selected();
        double across = model.camera().get().across(plot.y(heron));
        double down = model.camera().get().down(plot.x(heron));
        assertThat(model.at(across + 2, down)).isEqualTo(heron);

        model.hidden().set(Set.of(plot.layers().get(plot.layerOf(heron)).title()));
        assertThat(model.at(across + 2, down)).isEqualTo(-1);
    }

    @Test
    void aDroppedMarkerIsStagedAtItsNewSpot() {
        WorldPoint spot = model.spot(model.selected()).at(100, 200);

        after(() -> model.move(HERON, spot));
        after(model::reload);

        assertThat(stagedKeys()).containsExactly(HERON);
        assertThat(model.plot().get().spot(model.selected())).isEqualTo(spot);
        assertThat(model.lifted().get()).isNull();
    }
}
