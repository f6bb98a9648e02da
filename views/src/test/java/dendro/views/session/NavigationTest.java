package dendro.views.session;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import org.junit.jupiter.api.Test;

class NavigationTest extends SampleSession {
    @Test
    void backAndForwardRetraceScreensAndSaves() {
        select(MAREN);
        select(OSRIC);
        after(() -> navigation.go(Screen.TABLE));

        after(navigation::back);
        assertThat(navigation.screen().get()).isEqualTo(Screen.SAVES);
        after(navigation::back);
        assertThat(selection.selected().get()).isEqualTo(MAREN);
        after(navigation::forward);
        assertThat(selection.inspection().get().key()).isEqualTo(OSRIC);

        select(PIP);
        assertThat(navigation.canGoForward().get()).isFalse();
    }

    @Test
    void anUndoGoesToTheSaveThatItChanged() {
        stage(MAREN, "metadata.purse", "1");
        select(OSRIC);

        after(edits::undo);

        assertThat(stagedKeys()).isEmpty();
        assertThat(selection.selected().get()).isEqualTo(MAREN);
    }

    @Test
    void theSaveBesideFollowsAnEditMadeInTheFirstPane() {
        Selection beside = session.withOwnSelection().selection();
        after(() -> beside.select(MAREN));

        after(() -> edits.edit(select(MAREN), Edit.set(JsonPath.parse("metadata.purse"), Fixtures.json("1"))));

        assertThat(beside.inspection().get().isDirty()).isTrue();
    }

    @Test
    void anErrorGoesAwayOnceALaterChangeHasWorked() {
        stage(Key.character("", "404"), "metadata.purse", "1");
        assertThat(noticeTexts()).singleElement().asString().contains("character/404");

        stage(MAREN, "metadata.purse", "1");
        assertThat(noticeTexts()).isEmpty();
    }
}
