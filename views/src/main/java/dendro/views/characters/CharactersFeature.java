package dendro.views.characters;

import dendro.model.save.ProblemKind;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import java.util.List;

/** Adds the commands on whole characters. */
public final class CharactersFeature implements Feature {
    @Override
    public void register(Registry registry) {
        CharacterActions actions = new CharacterActions(registry.session(), registry.dialogs());
        registry.addToMenu("Character", List.of(actions.create()));
        registry.addToMenu("Character", actions.onSelected());
        registry.addToMenu("Character", List.of(actions.closeGaps()));
        registry.addSaveCommands(60, session -> new CharacterActions(session, registry.dialogs()).onSelected());
        registry.addFix(session -> new CharacterActions(session, registry.dialogs()).closeGaps(), ProblemKind.SLOT_GAP);
    }
}
