package dendro.views.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.compare.Comparison;
import dendro.model.edit.ChangeLine;
import dendro.model.realm.Passwords;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.views.session.OtherSources;
import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.Test;

class CompareModelTest extends SampleSession {
    @Test
    void aChosenDifferenceIsStagedAloneAndTheComparisonFollowsThePush() {
        workspace.snapshots().take("before", List.of(), false, Progress.NONE);
        stage(MAREN, "metadata.purse", "1098");
        stage(MAREN, "metadata.vitals.stamina", "41.700000762939453");
        pushAll();
        CompareModel model = new CompareModel(
                source,
                edits,
                navigation,
                notices,
                new OtherSources(ui.tasks, null, Settings.in(game.home()), Passwords.none()));

        after(() -> model.compare(new SideForm.Choice("", "", ""), new SideForm.Choice("", "before", ""), false));
        assertThat(model.summary().get()).isEqualTo("1 save differs");
        Comparison maren = model.found().get(0);
        assertThat(model.describe(maren).get().lines())
                .extracting(ChangeLine::text)
                .containsExactly("purse 1098 to 1038 (-60)", "stamina 41.7 to 42.9 (+1.2)");

        model.choose(maren, maren.differences().subList(0, 1), true);
        after(model::stage);
        pushAll();
        after(model::renew);

        assertThat(stored(MAREN, "metadata.purse")).isEqualTo("1038");
        assertThat(model.found().get(0).differences()).hasSize(1);
    }
}
