package dendro.views.realm;

import dendro.model.save.Kind;
import dendro.model.workspace.Realm;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Realm screen. */
public final class RealmView extends TabPane {
    public RealmView(Session session, Realm realm, Dialogs dialogs, ObservableValue<Boolean> shown) {
        setId("realm-tabs");
        BiConsumer<String, Function<ObservableValue<Boolean>, Node>> add = (title, content) -> {
            Tab tab = Controls.tab(title, new Region());
            tab.setContent(content.apply(Controls.both(shown, tab.selectedProperty())));
            getTabs().add(tab);
        };
        add.accept(
                "Players",
                visible -> realm.hasDirector() || realm.hasTable(Kind.PLAYER) || realm.hasTable(Kind.CHARACTER)
                        ? new PlayersPane(session, realm, dialogs, visible)
                        : lacking("Players need the Director or a database", "Add one of them to the connection."));
        add.accept(
                "Proxies",
                visible -> realm.hasDirector() || realm.hasTable(Kind.WORLD)
                        ? new ProxiesPane(session, realm, visible)
                        : lacking(
                                "Proxies need the Director or the realm's database",
                                "Add one of them to the connection."));
        add.accept(
                "Global data",
                visible -> realm.hasDirector()
                        ? new GlobalDataPane(session, realm, visible)
                        : lacking(
                                "Global data needs the Director",
                                "Add it to the connection to see the versions, and to publish one."));
        add.accept("Connection", visible -> routes(session, realm));
    }

    private static Node lacking(String title, String advice) {
        return new StackPane(Controls.empty(Feather.LINK, title, advice));
    }

    private static Node routes(Session session, Realm realm) {
        VBox rows = Controls.named("routes", new VBox());
        Controls.follow(session.source().links(), links -> {
            rows.getChildren()
                    .setAll(links.stream()
                            .map(link -> Controls.banner(
                                    link.up() ? Tone.GOOD : Tone.DANGER, link.name() + ": " + link.detail()))
                            .toList());
            Stream.of(Kind.values())
                    .filter(kind -> kind != Kind.SAVEGAME)
                    .flatMap(kind ->
                            Stream.ofNullable(realm.lacks(kind)).map(lack -> "No " + kind + " saves. " + lack + "."))
                    .forEach(lack -> rows.getChildren().add(Controls.banner(Tone.QUIET, lack)));
        });
        return rows;
    }
}
