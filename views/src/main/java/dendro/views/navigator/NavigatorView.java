package dendro.views.navigator;

import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.Report;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The list of saves, each with its verdict. */
public final class NavigatorView extends VBox {
    private final Session session;
    private final NavigatorModel model;
    private final TextField filter = Controls.named("filter", Controls.searchField("Filter by name, key or verdict"));
    private final ListView<NavigatorModel.Row> list =
            Controls.styled(Lists.of("navigator", "Saves", this::render), "dense-list");
    private boolean updating;

    /** @param keepOpen is run on a double click */
    public NavigatorView(Session session, Runnable keepOpen) {
        this.session = session;
        model = new NavigatorModel(session.source(), session.selection());
        filter.textProperty().bindBidirectional(model.filter());
        filter.setOnKeyPressed(this::leaveFilter);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        Label nothing = Controls.wrapped("", "muted");
        Stream.<ObservableValue<?>>of(
                        model.searched(), model.rows(), session.source().loading())
                .forEach(value -> value.addListener((unused, old, now) -> nothing.setText(model.whyEmpty())));
        nothing.setText(model.whyEmpty());
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2
                    && list.getSelectionModel().getSelectedItem() instanceof NavigatorModel.Item) {
                keepOpen.run();
            }
        });
        list.setPlaceholder(nothing);
        if (session.realm() != null) {
            filter.setPromptText("Find by name, id or player");
        }
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::foldByKey);
        list.getSelectionModel().selectedItemProperty().addListener((unused, old, row) -> {
            if (!updating && row instanceof NavigatorModel.Item item) {
                session.selection().select(item.entry().key());
            }
        });
        list.getSelectionModel().getSelectedItems().addListener((InvalidationListener)
                unused -> session.selection().highlighted().set(chosen()));
        Controls.follow(model.rows(), this::show);
        session.selection().selected().addListener((unused, old, key) -> {
            if (key != null && !chosen().contains(key)) {
                selectRows(Set.of(key));
                list.getSelectionModel().getSelectedIndices().forEach(index -> Lists.bringIntoView(list, index));
            }
        });
        getChildren().addAll(Controls.styled(Controls.column(filter, chips()), "navigator-top"), Controls.grow(list));
    }

    /** Sets the context menu. */
    public void offer(List<List<Action>> actions) {
        Action.attach(list, actions);
    }

    /** The saves that are selected in the list. */
    private List<Key> chosen() {
        return list.getSelectionModel().getSelectedItems().stream()
                .flatMap(row -> row instanceof NavigatorModel.Item item
                        ? Stream.of(item.entry().key())
                        : Stream.empty())
                .toList();
    }

    public void focusFilter() {
        filter.requestFocus();
        filter.selectAll();
    }

    public void focusList() {
        list.requestFocus();
    }

    private Node chips() {
        ToggleGroup group = new ToggleGroup();
        HBox chips = Controls.styled(new HBox(), "chips");
        for (NavigatorModel.Only only : NavigatorModel.Only.values()) {
            ToggleButton chip = Controls.styled(new ToggleButton(only.toString()), "chip");
            chip.setToggleGroup(group);
            chip.setSelected(only == NavigatorModel.Only.ALL);
            chip.setOnAction(event -> {
                chip.setSelected(true);
                model.only().set(only);
            });
            chips.getChildren().add(chip);
        }
        return chips;
    }

    private void show(List<NavigatorModel.Row> rows) {
        Set<Object> kept = list.getSelectionModel().getSelectedItems().stream()
                .map(NavigatorModel.Row::identity)
                .collect(Collectors.toCollection(HashSet::new));
        Key selected = session.selection().selected().get();
        boolean onGroup = list.getSelectionModel().getSelectedItem() instanceof NavigatorModel.Group;
        updating = true;
        Lists.replace(list.getItems(), rows, NavigatorModel.Row::identity);
        updating = false;
        selectRows(selected == null || onGroup || kept.contains(selected) ? kept : Set.of(selected));
    }

    private void selectRows(Set<Object> identities) {
        if (identities.equals(list.getSelectionModel().getSelectedItems().stream()
                .map(NavigatorModel.Row::identity)
                .collect(Collectors.toSet()))) {
            return;
        }
        updating = true;
        Lists.select(
                list,
                IntStream.range(0, list.getItems().size())
                        .filter(i -> identities.contains(list.getItems().get(i).identity()))
                        .toArray());
        updating = false;
    }

    private void leaveFilter(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            filter.clear();
        } else if ((event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.DOWN)
                && list.getItems().size() > 1) {
            list.requestFocus();
            list.getSelectionModel().clearAndSelect(1);
            event.consume();
        }
    }

    private void foldByKey(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER
                && list.getSelectionModel().getSelectedItem() instanceof NavigatorModel.More) {
            model.showMore();
        }
        if (list.getSelectionModel().getSelectedItem() instanceof NavigatorModel.Group group
                && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
            model.setFolded(group, event.getCode() == KeyCode.LEFT);
            event.consume();
        }
    }

    private Node render(NavigatorModel.Row row) {
        if (row instanceof NavigatorModel.Item item) {
            return item(item);
        }
        if (!(row instanceof NavigatorModel.Group group)) {
            Hyperlink more = new Hyperlink("Show more");
            more.setOnAction(event -> model.showMore());
            return Controls.styled(
                    Controls.row(more, Controls.oneLine("or find any save above", "muted", "fine")), "item");
        }
        HBox line = Controls.styled(
                Controls.row(
                        new FontIcon(group.folded() ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN),
                        new FontIcon(
                                switch (group.kind()) {
                                    case CHARACTER, PLAYER -> Feather.USERS;
                                    case GLOBAL -> Feather.SERVER;
                                    case SAVEGAME, BLOB -> Feather.HARD_DRIVE;
                                    case WORLD, ZONE, ITEM -> Feather.MAP;
                                }),
                        Controls.oneLine(group.title(), "strong"),
                        Controls.spacer()),
                "group");
        if (group.folded() && group.failing() > 0) {
            line.getChildren().add(Controls.badge(Words.number(group.failing()) + " won't load", Tone.DANGER));
        }
        line.getChildren()
                .add(Controls.rigid(
                        Controls.label(Words.number(group.saves()) + (group.partial() ? "+" : ""), "muted", "fine")));
        line.setOnMouseClicked(event -> model.setFolded(group, !group.folded()));
        return line;
    }

    private static Node item(NavigatorModel.Item item) {
        ListedSave entry = item.entry();
        Report report = entry.report();
        Change staged = entry.staged();
        Label lead =
                Controls.label(report != null && report.slot() >= 0 ? Integer.toString(report.slot()) : "", "slot");
        if (report != null && report.slot() >= 0) {
            Tips.on(
                    lead,
                    () -> "Editor slot. When you play in the editor, the client with this number gets this character");
        } else {
            lead.setGraphic(new FontIcon(
                    switch (entry.key().kind()) {
                        case CHARACTER, PLAYER -> Feather.USER;
                        case WORLD, GLOBAL -> Feather.GLOBE;
                        case ZONE -> Feather.MAP_PIN;
                        case ITEM -> Feather.BOX;
                        case SAVEGAME, BLOB -> Feather.FILE;
                    }));
        }
        Label title = Controls.oneLine(item.title());
        if (entry.key().kind().isBytes()) {
            title.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        }
        HBox line = Controls.styled(Controls.row(Controls.rigid(lead), title), "item");
        if (staged != null) {
            line.getChildren()
                    .add(Tips.on(
                            Controls.rigid(Controls.label("●", "dirty-dot")), () -> "Has changes that aren't pushed"));
        }
        line.getChildren().add(Controls.spacer());
        if (entry.held() || (entry.inPlay() && entry.key().kind() != Kind.ITEM)) {
            line.getChildren().add(Controls.badge(entry.held() ? "held" : "in play", Tone.WARNING));
        }
        if (staged != null && staged.deletes()) {
            line.getChildren()
                    .add(
                            staged.intent().note().isEmpty()
                                    ? Controls.badge("deleted", Tone.DANGER)
                                    : Controls.badge(staged.summary(), Tone.INFO));
        } else if (report != null) {
            if (report.loads() && report.warnings() > 0) {
                line.getChildren().add(Controls.icon(Tone.WARNING));
            }
            line.getChildren().add(Controls.rigid(Tone.of(report).on(Controls.label(report.title(), "fine"))));
        }
        return line;
    }
}
