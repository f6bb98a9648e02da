package dendro.views.characters;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.views.session.SampleSession;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CharactersModelTest extends SampleSession {
    private final List<String> refusals = new ArrayList<>();
    private CharactersModel model;

    @BeforeEach
    void choose() {
        model = new CharactersModel(source, selection, edits, navigation, notices);
        select(PIP);
    }

    @Test
    void aCommandActsOnEverySelectedCharacterAndIsUndoneInOneStep() {
        selection.highlighted().set(List.of(MAREN, OSRIC, PIP));
        assertThat(model.canActOn(1)).isFalse();

        after(() -> model.setArchived(model.chosen(), true));
        assertThat(stagedKeys()).containsExactlyInAnyOrder(MAREN, OSRIC, PIP);

        after(edits::undo);
        assertThat(stagedKeys()).isEmpty();
    }

    @Test
    void anEmptyNameIsRefusedAndATakenOneMustBeGivenTwice() {
        rename(" ");
        rename("Osric Vane");
        assertThat(refusals).hasSize(2).last().asString().contains("character/001");
        assertThat(stagedKeys()).isEmpty();

        rename("Osric Vane");
        assertThat(workspace.staging().inspect(PIP).save().name()).isEqualTo("Osric Vane");
    }

    private void rename(String name) {
        after(() -> model.rename(PIP, name, () -> {}, refusals::add));
    }
}
