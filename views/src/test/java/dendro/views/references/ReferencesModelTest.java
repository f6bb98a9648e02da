package dendro.views.references;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Tone;
import dendro.views.session.SampleSession;
import org.junit.jupiter.api.Test;

class ReferencesModelTest extends SampleSession {
    private static final Key MOORING = new Key("", Kind.ITEM, "UEDPIE_0_L_Harbor", "mooring-east", 0);

    @Test
    void aReferenceIsFollowedAndOneThatLeadsNowhereWarns() {
        ReferencesModel model = new ReferencesModel(source, selection);
        select(MAREN);
        after(model::reload);
        assertThat(model.found().get().outgoing())
                .extracting(ReferencesModel.Outgoing::target)
                .containsExactly(MOORING);

        stage(MAREN, "data.mooredAt", "'sunk'");
        after(model::reload);
        assertThat(model.found().get().outgoing())
                .extracting(ReferencesModel.Outgoing::tone)
                .containsExactly(Tone.WARNING);
    }
}
