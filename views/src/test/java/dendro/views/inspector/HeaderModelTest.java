package dendro.views.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.views.session.SampleSession;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class HeaderModelTest extends SampleSession {
    @Test
    void pinnedValuesShowWithTheirStagedChanges() {
        stage(MAREN, "metadata.purse", "5");
        Inspection seen = select(MAREN);

        assertThat(HeaderModel.glance(seen))
                .extracting(HeaderModel.Glance::name, HeaderModel.Glance::value, HeaderModel.Glance::changed)
                .containsExactly(tuple("level", "14", false), tuple("purse", "5", true));
        assertThat(HeaderModel.whereAndWhen(seen, Instant.now())).startsWith("In harbor · saved ");
    }

    @Test
    void aPinIsKeptInTheProjectFileAndAnOutdatedSaveShowsItsMigratedValue() {
        after(() -> edits.run(open -> open.saveProject(
                ProjectDraft.of(open.projectFile()).withPin(JsonPath.parse("metadata.level"), false))));

        assertThat(game.stored(game.root().resolve("dendro.json"), "pinned")).isEqualTo("['metadata.purse']");
        assertThat(HeaderModel.glance(select(OSRIC)))
                .extracting(HeaderModel.Glance::value, HeaderModel.Glance::note)
                .containsExactly(tuple("496", "after migration"));
        assertThat(HeaderModel.glance(select(Key.character("", "002"))))
                .extracting(HeaderModel.Glance::value)
                .containsExactly("147");
    }
}
