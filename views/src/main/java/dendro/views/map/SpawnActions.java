package dendro.views.map;

import static java.util.Objects.requireNonNull;

import dendro.model.game.Spawn;
import dendro.model.game.Whereabouts;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.GameSpec;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import org.kordamp.ikonli.feather.Feather;

/** Stages a character's move to a spawn. */
public final class SpawnActions {
    private final Session session;
    private final Dialogs dialogs;

    public SpawnActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    public Action moveToSpawn() {
        return new Action(
                        "Move to spawn…",
                        Feather.MAP_PIN,
                        () -> ask(
                                requireNonNull(session.selection().inspection().get())))
                .when(
                        () -> Stream.ofNullable(session.selection().inspection().get())
                                .anyMatch(SpawnActions::isCharacter),
                        session.selection().inspection());
    }

    Action startWhereItStood(Key key) {
        return new Action(
                "Start at the last location",
                Feather.ANCHOR,
                () -> session.edits().change(workspace -> workspace.placement().makeLoadable(key), unused -> {}));
    }

    static boolean isCharacter(Inspection seen) {
        return seen.key().kind() == Kind.CHARACTER && seen.save().root() != null;
    }

    private void ask(Inspection seen) {
        GameSpec game = seen.game();
        Whereabouts last = Whereabouts.of(seen.save().root());
        Form form = new Form(
                dialogs,
                seen.save().origin().onRealm()
                        ? "The spawn replaces the last location, and takes effect when the player next joins."
                        : "Without a backend the game finds only the spawns that have no zone. For any other place, drag the character on the Map tab. Both last only until the game saves the character again.");
        boolean onRealm = seen.save().origin().onRealm();
        ComboBox<String> zone = onRealm ? form.add("Zone", choice("spawn-zone")) : choice("spawn-zone");
        ComboBox<String> spawn = form.add("Spawn name", choice("spawn-name"));
        zone.getItems().setAll(game.zones().stream().map(GameSpec.Zone::name).toList());
        Controls.follow(zone.getEditor().textProperty(), name -> {
            GameSpec.Zone listed = game.zone(name.strip());
            spawn.getItems().setAll(listed == null ? List.of() : listed.spawns());
            put(
                    spawn,
                    (onRealm && spawn.getItems().isEmpty()) || spawn.getItems().contains(Spawn.DEFAULT)
                            ? Spawn.DEFAULT
                            : spawn.getItems().stream().findFirst().orElse(""));
        });
        if (onRealm) {
            put(
                    zone,
                    last != null && !last.zone().isEmpty()
                            ? last.zone()
                            : zone.getItems().stream().findFirst().orElse(""));
        }
        form.show("Move " + seen.save().name() + " to a spawn", "Move", () -> {
            String zoneName = zone.getEditor().getText();
            String spawnName = spawn.getEditor().getText();
            session.edits()
                    .change(
                            workspace -> {
                                workspace.placement().moveToSpawn(seen.key(), zoneName, spawnName);
                                return seen;
                            },
                            unused -> form.close(),
                            form::fail);
        });
        spawn.requestFocus();
    }

    private static ComboBox<String> choice(String id) {
        ComboBox<String> box = Controls.named(id, new ComboBox<>());
        box.setEditable(true);
        box.setMaxWidth(Double.MAX_VALUE);
        return box;
    }

    private static void put(ComboBox<String> box, String text) {
        box.setValue(text);
        box.getEditor().setText(text);
    }
}
