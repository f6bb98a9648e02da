package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.journal.PushHeader;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonString;
import dendro.model.push.Role;
import dendro.model.realm.PlayerStatus;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.ActionButtons;
import dendro.views.session.PrivacyDialogs;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One player: the account, the characters with their actions, and the pushes to them. */
final class PlayerPage extends VBox {
    private static final int MOST_PUSHES = 20;
    private static final int LONGEST_VALUE = 80;

    private final Session session;
    private final Realm realm;
    private final Tasks.Lane lane;
    private final Label title = Controls.oneLine("", "strong");
    private final VBox account = Controls.named("player-account", Controls.column());
    private final VBox characters = Controls.named("player-characters", Controls.column());
    private final VBox pushes = Controls.named("player-pushes", Controls.column());
    private final ObservableValue<PlayerStatus> player;

    private record Found(List<String> columns, List<Save> characters, List<PushHeader> pushes) {}

    PlayerPage(Session session, Realm realm, Dialogs dialogs, ObservableValue<PlayerStatus> player) {
        this.session = session;
        this.realm = realm;
        this.player = player;
        lane = session.tasks().lane();
        PrivacyDialogs privacy = new PrivacyDialogs(session, dialogs);
        Supplier<Key> key =
                () -> new Key("", Kind.PLAYER, "", player.getValue().account().id(), 0);
        Action data = new Action(
                        "Player data",
                        Feather.EXTERNAL_LINK,
                        () -> session.navigation().show(key.get()))
                .when(() -> realm.hasTable(Kind.PLAYER));
        Action export = new Action(
                "Export…",
                Feather.PACKAGE,
                () -> privacy.export(List.of(key.get()), "the player's account and characters"));
        Action forget = new Action(
                        "Forget…",
                        Feather.USER_X,
                        () -> privacy.forget(key.get().id()))
                .when(
                        () -> session.source().hasRole(Role.ADMIN),
                        session.source().teamRules());
        VBox page = Controls.styled(
                Controls.column(
                        account,
                        Controls.label("Characters", "strong"),
                        characters,
                        Controls.label("Pushes and actions", "strong"),
                        pushes),
                "padded");
        getChildren()
                .addAll(
                        Controls.bar(
                                title,
                                Controls.spacer(),
                                Controls.explained(Controls.rigid(data.button(Styles.FLAT)), realm.lacks(Kind.PLAYER)),
                                Controls.rigid(Controls.named("export-player", export.button(Styles.FLAT))),
                                Controls.rigid(Controls.named("forget-player", forget.button(Styles.FLAT)))),
                        Controls.grow(Controls.scrolling(page)));
        visibleProperty().bind(player.map(status -> true).orElse(false));
        Stream.<ObservableValue<?>>of(
                        player.map(status -> status.account().id()),
                        session.source().journalRevision())
                .forEach(value -> value.addListener((unused, old, now) -> reload()));
    }

    private void reload() {
        PlayerStatus status = player.getValue();
        Stream.of(account, characters, pushes)
                .forEach(part -> part.getChildren().clear());
        if (status == null) {
            lane.cancel();
            return;
        }
        title.setText(
                status.account().nickname().isEmpty()
                        ? status.account().id()
                        : status.account().nickname());
        boolean mayRead = session.source().hasRole(Role.VIEWER);
        lane.run(
                () -> {
                    Key key = new Key("", Kind.PLAYER, "", status.account().id(), 0);
                    Save row = realm.hasTable(Kind.PLAYER) ? session.workspace().read(key) : null;
                    List<Save> saves = realm.characters(status.account());
                    List<Key> keys = Stream.concat(
                                    Stream.of(key), saves.stream().map(Save::key))
                            .toList();
                    return new Found(
                            columns(row, key),
                            saves,
                            mayRead ? session.workspace().history().pushesTo(keys, MOST_PUSHES) : List.of());
                },
                found -> show(status, found));
    }

    private static List<String> columns(@Nullable Save row, Key key) {
        return row == null
                ? List.of("id: " + key.id())
                : RealmShape.root(row.document()).toMap().entrySet().stream()
                        .filter(column -> !column.getValue().isContainer() && column.getValue() != JsonNull.NULL)
                        .map(column -> column.getKey() + ": "
                                + (column.getValue() instanceof JsonString text
                                                && text.value().length() < LONGEST_VALUE
                                        ? text.value()
                                        : column.getValue().brief()))
                        .toList();
    }

    private void show(PlayerStatus status, Found found) {
        account.getChildren().setAll(Controls.wrapped(String.join("\n", found.columns), "muted"));
        found.characters.forEach(save -> characters.getChildren().add(character(status, save)));
        if (found.characters.isEmpty()) {
            characters
                    .getChildren()
                    .add(Controls.wrapped(
                            realm.hasTable(Kind.CHARACTER)
                                    ? "No characters to show."
                                    : "Without the realm's database, only a character in play is known.",
                            "muted"));
        }
        found.pushes.forEach(push -> pushes.getChildren()
                .add(Lists.twoLines(push.message(), Words.time(push.time()) + " · " + push.people())));
        if (found.pushes.isEmpty()) {
            pushes.getChildren().add(Controls.label("None yet.", "muted"));
        }
    }

    private Node character(PlayerStatus status, Save save) {
        Node[] badges = status.seemsToPlay(save.key())
                ? new Node[] {
                    Controls.badge(status.account().playing() != null ? "in play" : "probably in play", Tone.WARNING)
                }
                : new Node[0];
        return new VBox(
                Controls.row(
                        Controls.grow(Lists.twoLines(save.name(), save.key().toString(), badges)),
                        Controls.rigid(new Action(
                                        "Open",
                                        Feather.EXTERNAL_LINK,
                                        () -> session.navigation().show(save.key()))
                                .button(Styles.SMALL))),
                new ActionButtons(session, "player-action", () -> List.of(save.key())));
    }
}
