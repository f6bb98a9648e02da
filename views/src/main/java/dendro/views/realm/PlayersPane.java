package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.realm.Attendance;
import dendro.model.realm.PlayerStatus;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Pending;
import dendro.views.task.Tasks;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Who seems to be playing, or who has a name; and the selected player's characters. */
final class PlayersPane extends VBox {
    PlayersPane(Session session, Realm realm, ObservableValue<Boolean> shown) {
        TextField search =
                Controls.named("player-search", Controls.grow(Controls.searchField("Find a player by nickname or id")));
        Label heading = Controls.rigid(Controls.named("player-count", Controls.label("", "muted")));
        Label method = Controls.named("who-plays", Controls.wrapped("", "muted", "fine", "padded"));
        Label nobody = Controls.wrapped("", "muted");
        ListView<PlayerStatus> players = Lists.of(
                "players",
                "Players",
                player -> Lists.twoLines(
                        player.account().nickname().isEmpty()
                                ? player.account().id()
                                : player.account().nickname(),
                        player.account().id(),
                        Controls.badge(
                                player.phrase(Instant.now()), player.seemsOnline() ? Tone.WARNING : Tone.QUIET)));
        players.setPlaceholder(nobody);
        ListView<Save> characters = Lists.of(
                "player-characters",
                "Characters",
                save -> character(session, save, players.getSelectionModel().getSelectedItem()));
        characters.setPlaceholder(Controls.wrapped(
                realm.hasTable(Kind.CHARACTER)
                        ? "No characters to show."
                        : "Without the realm's database, only a character in play is known.",
                "muted"));
        characters.setOnKeyPressed(
                event -> Stream.ofNullable(characters.getSelectionModel().getSelectedItem())
                        .filter(save -> event.getCode() == KeyCode.ENTER)
                        .forEach(save -> session.navigation().show(save.key())));
        Polled<Attendance> polled = new Polled<>(
                session,
                shown,
                () -> {
                    String text = search.getText().strip();
                    return () -> text.isEmpty() ? realm.whoPlays() : realm.attendance(text);
                },
                found -> {
                    boolean searching = !search.getText().isBlank();
                    heading.setText(searching ? Words.number(found.players().size()) + " found" : "");
                    method.setText(searching ? found.servers().detail() + "." : found.summary());
                    nobody.setText(
                            searching ? "No player has that in their nickname." : "Type a name to find any player.");
                    Lists.update(
                            players, found.players(), player -> player.account().id());
                    players.refresh();
                });
        Pending typing = new Pending(session.tasks(), polled::ask);
        search.textProperty().addListener((unused, old, now) -> typing.restart());
        Tasks.Lane lane = session.tasks().lane();
        ReadOnlyObjectProperty<PlayerStatus> selected =
                players.getSelectionModel().selectedItemProperty();
        selected.addListener((unused, old, player) -> lane.run(
                () -> player == null ? List.<Save>of() : realm.characters(player.account()),
                found -> characters.getItems().setAll(found)));
        Action data = new Action(
                        "Open player data",
                        Feather.EXTERNAL_LINK,
                        () -> session.navigation()
                                .show(new Key(
                                        "",
                                        Kind.PLAYER,
                                        "",
                                        selected.get().account().id(),
                                        0)))
                .when(() -> selected.get() != null && realm.hasTable(Kind.PLAYER), selected);
        getChildren()
                .addAll(
                        polled.trouble(),
                        Controls.grow(Controls.split(
                                List.of(
                                        new VBox(Controls.bar(search, heading), method, Controls.grow(players)),
                                        new VBox(
                                                Controls.bar(
                                                        Controls.label("Characters", "strong"),
                                                        Controls.spacer(),
                                                        Controls.explained(
                                                                data.button(Styles.FLAT), realm.lacks(Kind.PLAYER))),
                                                Controls.grow(characters))),
                                0.5)));
    }

    private static Node character(Session session, Save save, @Nullable PlayerStatus player) {
        boolean inPlay = player != null && player.seemsToPlay(save.key());
        return Controls.row(
                Controls.grow(Lists.twoLines(
                        save.name(),
                        save.key().toString(),
                        inPlay
                                ? new Node[] {
                                    Controls.badge(
                                            player != null && player.account().playing() != null
                                                    ? "in play"
                                                    : "probably in play",
                                            Tone.WARNING)
                                }
                                : new Node[0])),
                new Action(
                                "Open",
                                Feather.EXTERNAL_LINK,
                                () -> session.navigation().show(save.key()))
                        .button(Styles.SMALL));
    }
}
