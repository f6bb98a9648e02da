package dendro.views.migrations;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import dendro.views.session.Screen;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DraftModelTest extends SampleSession {
    private static final String METADATA = "character.metadata";
    private DraftModel draft;
    private DryRunModel dryRun;

    @BeforeEach
    void read() {
        after(() -> draft = new DraftModel(source, edits, notices));
        dryRun = new DryRunModel(source, edits, navigation, notices, draft);
    }

    @Test
    void anEditReachesTheFileOnlyWhenSavedAndOutdatesTheDryRun() {
        after(dryRun::run);
        assertThat(dryRun.isCurrent()).isTrue();

        after(() -> draft.edit(file -> file.withLatest(METADATA, 3)));
        assertThat(dryRun.isCurrent()).isFalse();
        assertThat(latestOnDisk()).isEqualTo("2");

        after(draft::save);
        assertThat(latestOnDisk()).isEqualTo("3");
        assertThat(draft.dirty().get()).isFalse();
    }

    @Test
    void aDraftWithAnErrorCannotBeSavedUntilThatIsUndone() {
        after(() -> draft.edit(file -> file.withLatest(METADATA, -1)));
        assertThat(draft.canSave()).isFalse();
        assertThat(draft.project()).isNull();

        after(draft::undo);
        assertThat(draft.project()).isNotNull();
    }

    @Test
    void stagingADryRunGoesToReviewAndWritesNothing() {
        after(dryRun::run);
        after(() -> dryRun.stage(dryRun.result().get().migrating()));

        assertThat(navigation.screen().get()).isEqualTo(Screen.REVIEW);
        assertThat(staged(OSRIC, "metadata.purse")).isEqualTo("496");
        assertThat(workspace.history().pushes()).isEmpty();
    }

    private String latestOnDisk() {
        return game.stored(game.root().resolve("dendro.json"), "character.metadata.latest");
    }
}
