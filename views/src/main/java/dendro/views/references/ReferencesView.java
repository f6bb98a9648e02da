package dendro.views.references;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.game.ReferenceGraph;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.RefLinks;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The References tab. */
public final class ReferencesView extends StackPane {
    private final Session session;
    private final RefLinks links;
    private final ListView<ReferencesModel.Outgoing> outgoing =
            Lists.of("refers-to", "What this save refers to", this::render);
    private final ListView<ReferenceGraph.Referrer> incoming =
            Lists.of("referrers", "What refers to this item", this::render);

    public ReferencesView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.session = session;
        links = new RefLinks(session, dialogs);
        ReferencesModel model = new ReferencesModel(session.source(), session.selection());
        Label out = Controls.label("", "muted", "fine");
        Label in = Controls.label("", "muted", "fine");
        Label nobody = Controls.wrapped("", "muted");
        Node partial = Controls.banner(
                Tone.INFO,
                "Only the listed saves were searched.",
                new Action("Search the whole realm", Feather.SEARCH, model::searchEverywhere).button(Styles.SMALL));
        Controls.show(partial, false);
        outgoing.setPlaceholder(Controls.wrapped("This save has no member whose type in dendro.json is ref.", "muted"));
        incoming.setPlaceholder(nobody);
        Action.attach(
                outgoing,
                List.of(List.of(
                        on(
                                        outgoing,
                                        "Go to the item",
                                        Feather.ARROW_RIGHT,
                                        each -> each.target() != null,
                                        each -> session.navigation().show(requireNonNull(each.target())))
                                .on("Enter"),
                        on(
                                        outgoing,
                                        "Choose another item…",
                                        Feather.EDIT_2,
                                        each -> each.link().editable(),
                                        this::pick)
                                .on("F2"))));
        Action.attach(
                incoming,
                List.of(List.of(on(
                                incoming,
                                "Go to the save",
                                Feather.ARROW_RIGHT,
                                each -> true,
                                each -> session.navigation().show(each.marker().key()))
                        .on("Enter"))));
        getChildren()
                .add(Controls.split(
                        List.of(
                                new VBox(
                                        Controls.bar(Controls.label("Refers to", "strong"), out),
                                        Controls.grow(outgoing)),
                                new VBox(
                                        Controls.bar(Controls.label("Referred to by", "strong"), in),
                                        partial,
                                        Controls.grow(incoming))),
                        0.5));
        model.found().addListener((unused, old, found) -> {
            Key key = session.selection().selected().get();
            Lists.update(outgoing, found.outgoing(), each -> each.link().path());
            Lists.replace(
                    incoming.getItems(),
                    found.incoming(),
                    each -> List.of(each.marker().key(), each.path()));
            Controls.show(partial, found.partial());
            out.setText(Words.number(found.outgoing().size()));
            in.setText(Words.number(found.incoming().size()));
            nobody.setText(
                    key != null && key.kind() == Kind.ITEM
                            ? "No listed save refers to this item."
                            : "Only an item can be referred to.");
        });
        Controls.whileShown(
                shown,
                model::reload,
                session.selection().inspection(),
                session.source().listRevision());
    }

    private void pick(ReferencesModel.Outgoing each) {
        links.pick(
                requireNonNull(session.selection().inspection().get()),
                each.link().path(),
                each.link().id());
    }

    private Node render(ReferencesModel.Outgoing each) {
        Key target = each.target();
        Node id = target != null
                ? link(each.link().id(), target)
                : Controls.oneLine(
                        each.link().id().isEmpty() ? "none" : each.link().id(), "strong");
        Button choose = new Action("Choose another item…", Feather.EDIT_2, () -> pick(each))
                .when(each.link()::editable)
                .iconButton();
        choose.setFocusTraversable(false);
        return Controls.row(
                Controls.icon(each.tone()),
                Controls.grow(lines(id, each.where(), each.link().path())),
                choose);
    }

    private Node render(ReferenceGraph.Referrer referrer) {
        return lines(
                link(referrer.marker().name(), referrer.marker().key()),
                referrer.marker().key().toString(),
                referrer.path());
    }

    private static Node lines(Node title, String detail, JsonPath path) {
        return Controls.styled(
                new VBox(
                        Controls.row(title, Controls.oneLine(detail, "muted", "fine")),
                        Controls.oneLine(path.toString(), "muted", "mono")),
                "two-lines");
    }

    private Hyperlink link(String text, Key target) {
        Hyperlink link = Controls.rigid(Controls.styled(new Hyperlink(text), "strong"));
        link.setMnemonicParsing(false);
        link.setFocusTraversable(false);
        link.setOnAction(event -> session.navigation().show(target));
        return link;
    }

    private static <T> Action on(ListView<T> list, String text, Ikon icon, Predicate<T> applies, Consumer<T> handler) {
        ReadOnlyObjectProperty<T> selected = list.getSelectionModel().selectedItemProperty();
        return new Action(text, icon, () -> handler.accept(selected.get()))
                .when(() -> selected.get() != null && applies.test(selected.get()), selected);
    }
}
