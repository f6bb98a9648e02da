package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.json.JsonString;
import dendro.model.realm.Proxy;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.session.Session;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The proxies, beside what is known of the selected one. */
final class ProxiesPane extends VBox {
    private final Session session;
    private final Realm realm;
    private final GridPane details =
            Controls.named("proxy-details", Controls.styled(new GridPane(), "legend", "padded"));

    ProxiesPane(Session session, Realm realm, ObservableValue<Boolean> shown) {
        this.session = session;
        this.realm = realm;
        ListView<Proxy> proxies = Lists.of(
                "proxies",
                "Proxies",
                proxy -> Lists.twoLines(
                        proxy.name(),
                        proxy.id() + " · " + Words.count(proxy.zones().size(), "zone")));
        proxies.setPlaceholder(Controls.wrapped("This realm has no proxy.", "muted"));
        proxies.getSelectionModel().selectedItemProperty().addListener((unused, old, proxy) -> {
            if (proxy != null) {
                this.show(proxy);
            }
        });
        PolledAnswer<List<Proxy>> polled = new PolledAnswer<>(
                session, shown, () -> realm::proxies, found -> Lists.update(proxies, found, Proxy::id));
        getChildren()
                .addAll(
                        polled.trouble(),
                        Controls.grow(Controls.split(List.of(proxies, new ScrollPane(details)), 0.3)));
    }

    private void show(Proxy proxy) {
        details.getChildren().clear();
        add("World data", open("Open", new Key("", Kind.WORLD, proxy.id(), "", 0)));
        add(
                "Zones",
                Controls.row(proxy.zones().stream()
                        .map(zone -> open(zone, new Key("", Kind.ZONE, proxy.id() + "/" + zone, "", 0)))
                        .toArray(Node[]::new)));
        proxy.details()
                .toMap()
                .forEach((member, value) -> add(
                        member,
                        Controls.oneLine(value instanceof JsonString text ? text.value() : value.brief(), "mono")));
    }

    private void add(String label, Node value) {
        details.addRow(details.getRowCount(), Controls.oneLine(label, "muted"), value);
    }

    private Node open(String text, Key key) {
        String lack = realm.lacks(key.kind());
        return Controls.explained(
                new Action(
                                text,
                                Feather.EXTERNAL_LINK,
                                () -> session.navigation().show(key))
                        .when(() -> lack == null)
                        .button(Styles.SMALL),
                lack);
    }
}
