package dendro.views.realm;

import dendro.model.Words;
import dendro.model.realm.PlayerActivity;
import dendro.model.realm.PlayerStatus;
import dendro.model.workspace.Realm;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Debouncer;
import java.time.Instant;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Who seems to be playing, or who has a name; and the selected player's page. */
final class PlayersPane extends VBox {
    PlayersPane(Session session, Realm realm, Dialogs dialogs, ObservableValue<Boolean> shown) {
        TextField search = Controls.named(
                "player-search",
                Controls.grow(Controls.searchField("Find a player by nickname, id, character or email")));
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
        PolledAnswer<PlayerActivity> polled = new PolledAnswer<>(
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
                            searching
                                    ? "No nickname or character has that in its name, and no other column has exactly that value."
                                    : "Type a name to find any player.");
                    Lists.update(
                            players, found.players(), player -> player.account().id());
                    players.refresh();
                });
        Debouncer typing = new Debouncer(session.tasks(), polled::ask);
        search.textProperty().addListener((unused, old, now) -> typing.restart());
        getChildren()
                .addAll(
                        polled.trouble(),
                        Controls.grow(Controls.split(
                                List.of(
                                        new VBox(Controls.bar(search, heading), method, Controls.grow(players)),
                                        new StackPane(new PlayerPage(
                                                session,
                                                realm,
                                                dialogs,
                                                players.getSelectionModel().selectedItemProperty()))),
                                0.4)));
    }
}
