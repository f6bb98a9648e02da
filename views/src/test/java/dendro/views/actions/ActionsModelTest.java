package dendro.views.actions;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.views.session.SampleSession;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ActionsModelTest extends SampleSession {
    private ActionsModel model;

    @BeforeEach
    void preview() {
        model = new ActionsModel(source, edits, notices);
        model.action.set(workspace.actions().list().get(0));
        model.fromSheet.set(false);
        model.saves.set(List.of(MAREN));
        model.values.put("amount", "5");
        model.message.set("Ticket 7");
        after(model::preview);
    }

    @Test
    void aPushTakesTheMessageAndTheWishToKeepTimesAndThenClearsTheMessage() {
        model.keepsTimes.set(true);
        assertThat(model.options().keepsTimes()).isTrue();

        after(() -> model.push(model.options()));

        assertThat(workspace.history().pushes().get(0).message()).isEqualTo("Ticket 7");
        assertThat(model.message.get()).isEmpty();
    }

    @Test
    void aPushThatIsStoppedKeepsTheMessage() {
        String before = stored(MAREN, "metadata.purse");
        Folders.delete(game.home().resolve("journal"));
        Fixtures.write(game.home().resolve("journal"), "a file where the journal's folder should be");

        after(() -> model.push(model.options()));

        assertThat(stored(MAREN, "metadata.purse")).isEqualTo(before);
        assertThat(model.message.get()).isEqualTo("Ticket 7");
    }
}
