package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.realm.Account;
import dendro.model.realm.Presence;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Pending;
import dendro.views.kit.Session;
import dendro.views.kit.Tasks;
import dendro.views.kit.Tone;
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

/** Who is online, or who has a name; and the selected player's characters. */
final class PlayersPane extends VBox {
    PlayersPane(Session session, Realm realm, ObservableValue<Boolean> shown) {
        TextField search =
                Controls.named("player-search", Controls.grow(Controls.searchField("Find a player by nickname or id")));
        Label heading = Controls.rigid(Controls.named("player-count", Controls.label("", "muted")));
        Label nobody = Controls.wrapped("", "muted");
        ListView<Account> players = Lists.of(
                "players",
                "Players",
                player -> Lists.twoLines(
                        player.nickname(),
                        player.id(),
                        realm.hasDirector()
                                ? new Node[] {Controls.badge(player.state(), player.online() ? Tone.GOOD : Tone.QUIET)}
                                : new Node[0]));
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
                        .forEach(save -> session.show(save.key())));
        Polled<List<Account>> polled = new Polled<>(
                session,
                shown,
                () -> {
                    String text = search.getText().strip();
                    return () ->
                            !text.isEmpty() ? realm.players(text) : realm.hasDirector() ? realm.online() : List.of();
                },
                found -> {
                    boolean searching = !search.getText().isBlank();
                    heading.setText(
                            searching
                                    ? Words.number(found.size()) + " found"
                                    : realm.hasDirector() ? Words.number(found.size()) + " online" : "");
                    nobody.setText(
                            searching
                                    ? "No player has that in their nickname."
                                    : realm.hasDirector()
                                            ? "No one is online. Type a name to find any player."
                                            : "Type a name. Only the Director knows who is online.");
                    Lists.update(players, found, Account::id);
                });
        Pending typing = new Pending(polled::ask);
        search.textProperty().addListener((unused, old, now) -> typing.restart());
        Tasks.Lane lane = session.tasks().lane();
        ReadOnlyObjectProperty<Account> selected = players.getSelectionModel().selectedItemProperty();
        selected.addListener((unused, old, player) -> lane.run(
                () -> player == null ? List.<Save>of() : realm.characters(player),
                found -> characters.getItems().setAll(found)));
        Action data = new Action(
                        "Open player data",
                        Feather.EXTERNAL_LINK,
                        () -> session.show(
                                new Key("", Kind.PLAYER, "", selected.get().id(), 0)))
                .when(() -> selected.get() != null && realm.hasTable(Kind.PLAYER), selected);
        getChildren()
                .addAll(
                        polled.trouble(),
                        Controls.grow(Controls.split(
                                List.of(
                                        new VBox(Controls.bar(search, heading), Controls.grow(players)),
                                        new VBox(
                                                Controls.bar(
                                                        Controls.label("Characters", "strong"),
                                                        Controls.spacer(),
                                                        Controls.explained(
                                                                data.button(Styles.FLAT), realm.lacks(Kind.PLAYER))),
                                                Controls.grow(characters))),
                                0.5)));
    }

    private static Node character(Session session, Save save, @Nullable Account player) {
        Presence where = player == null ? null : player.playing();
        boolean inPlay = where != null && where.characterId().equals(save.key().id());
        return Controls.row(
                Controls.grow(Lists.twoLines(
                        save.name(),
                        save.key().toString(),
                        inPlay ? new Node[] {Controls.badge("in play", Tone.WARNING)} : new Node[0])),
                new Action("Open", Feather.EXTERNAL_LINK, () -> session.show(save.key())).button(Styles.SMALL));
    }
}
