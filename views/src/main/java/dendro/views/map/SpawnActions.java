package dendro.views.map;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.game.LastLocation;
import dendro.model.game.Spawn;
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
        LastLocation last = LastLocation.of(seen.save().root());
        Form form = new Form(
                dialogs,
                seen.save().origin().onRealm()
                        ? "The spawn replaces the last location, and takes effect when the player next joins."
                        : "Choose a spawn that has no zone: without a backend, the game finds no others. The game's next save replaces this location.");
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
        List<Key> keys = session.selection().chosen().stream()
                .filter(key -> key.kind() == Kind.CHARACTER)
                .toList();
        form.show(
                "Move "
                        + (keys.equals(List.of(seen.key()))
                                ? seen.save().name()
                                : Words.count(keys.size(), "character"))
                        + " to a spawn",
                "Move",
                () -> {
                    String zoneName = zone.getEditor().getText();
                    String spawnName = spawn.getEditor().getText();
                    session.edits()
                            .change(
                                    workspace -> {
                                        workspace.placement().moveToSpawn(keys, zoneName, spawnName);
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
