package dendro.views.overview;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.check.SourceHealth;
import dendro.model.query.Filter;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A source's problems by cause, worst first. Each leads to its saves, where its fix is offered. */
final class CauseList extends VBox {
    private final Session session;

    private final ListView<SourceHealth.Cause> list = Lists.of("causes", "Problems by cause", this::render);
    private final Label none = Controls.wrapped("", "muted");

    CauseList(Session session) {
        this.session = session;

        getStyleClass().add("overview-section");
        list.setPlaceholder(none);
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER && list.getSelectionModel().getSelectedItem() != null) {
                open(list.getSelectionModel().getSelectedItem());
            }
        });
        setMinHeight(0);
        getChildren().addAll(Controls.label("PROBLEMS, WORST FIRST", "caption"), Controls.grow(list));
    }

    /** @param causes null while they aren't known */
    void show(@Nullable List<SourceHealth.Cause> causes) {
        none.setText(causes == null ? "" : "No save has a problem.");
        Lists.replace(
                list.getItems(), causes == null ? List.of() : causes, cause -> List.of(cause.kind(), cause.place()));
    }

    void openWorst() {
        list.getItems().stream()
                .filter(cause -> !cause.example().path().isRoot())
                .findFirst()
                .ifPresent(this::open);
    }

    private void open(SourceHealth.Cause cause) {
        session.navigation().show(cause.key(), cause.example().path());
    }

    private Node render(SourceHealth.Cause cause) {
        Tone tone = Tone.of(cause.example());
        HBox top = Controls.row(
                Controls.icon(tone),
                Controls.rigid(Controls.label(cause.kind().title(), "strong")),
                Controls.oneLine(cause.kind().toString(), "muted", "fine"),
                Controls.oneLine(cause.place().toString(), "mono", "muted"),
                Controls.spacer(),
                Controls.badge(
                        Words.count(cause.saves(), "save") + (cause.example().isError() ? " won't load" : ""), tone),
                Controls.styled(
                        Controls.rigid(
                                new Action(cause.saves() == 1 ? "Open" : "Open the first", null, () -> open(cause))
                                        .button(Styles.SMALL)),
                        "open-cause"));
        if (cause.saves() > 1) {
            top.getChildren()
                    .add(Controls.rigid(new Action(
                                    "List",
                                    null,
                                    () -> session.navigation()
                                            .showInTable(Filter.parse(
                                                    "kind = " + cause.key().kind() + " and problem = " + cause.kind())))
                            .button(Styles.SMALL)));
        }
        return Controls.styled(
                new VBox(
                        top,
                        Controls.wrapped(cause.name() + ": " + cause.example().cause() + ".", "muted")),
                "two-lines");
    }
}
