package dendro.views.tree;

import dendro.model.Words;
import dendro.model.check.FieldReport;
import dendro.model.edit.OutlineNode;
import dendro.model.json.JsonBool;
import dendro.model.save.Problem;
import dendro.model.schema.Member;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Draws the cells of a row. */
final class TreeCells {
    private static final int INDENT = 16;

    /** About how many characters the value column holds. The new value has first call on them. */
    private static final int ROOM = 36;

    private TreeCells() {}

    /** All that the cells show of a row. While it stays equal, they need not be drawn again. */
    static Object look(TreeRow.State state) {
        OutlineNode node = state.node();
        return Arrays.asList(
                node.path(),
                node.member(),
                node.field(),
                node.presence(),
                node.type(),
                node.editor(),
                node.value().kind(),
                node.display(),
                node.previously(),
                node.isChanged(),
                node.problemsWithin(),
                state.expandable(),
                state.expanded(),
                state.dirty(),
                state.match(),
                state.flashing());
    }

    static Node name(TreeRow.State state, Runnable toggle) {
        OutlineNode node = state.node();
        Region indent = new Region();
        indent.setMinWidth((node.path().size() - 1) * INDENT);
        Label arrow = Controls.styled(new Label(), "disclosure");
        if (state.expandable()) {
            arrow.setGraphic(new FontIcon(state.expanded() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
            arrow.setOnMousePressed(event -> toggle.run());
            arrow.setOnMouseClicked(Event::consume);
        }
        Label name = presence(
                Controls.oneLine(
                        node.name(),
                        node.field() != null ? "strong" : node.path().lastName() == null ? "muted" : "key"),
                node);
        Member member = node.member();
        String about = member == null
                ? ""
                : Stream.of(member.doc(), member.limits().isEmpty() ? "" : "Range: " + member.limits())
                        .filter(text -> !text.isEmpty())
                        .collect(Collectors.joining("\n"));
        Tips.on(name, () -> node.path() + (about.isEmpty() ? "" : "\n" + about));
        if (state.match()) {
            name.getStyleClass().add("match");
        }
        return Controls.styled(new HBox(indent, arrow, name), "tree-name");
    }

    static Node type(TreeRow.State state) {
        return Controls.oneLine(state.node().type(), "muted", "fine");
    }

    /** @param toggled null if the tree is read-only */
    static Node value(TreeRow.State state, @Nullable Consumer<Boolean> toggled, Runnable follow) {
        OutlineNode node = state.node();
        HBox cell = Controls.styled(Controls.row(), "tree-value");
        String previously = node.previously();
        if (toggled != null && node.editor() == OutlineNode.Editor.TOGGLE) {
            CheckBox box = new CheckBox();
            box.setSelected(node.value() == JsonBool.TRUE);
            box.setFocusTraversable(false);
            box.setAccessibleText(node.name());
            box.setOnAction(event -> toggled.accept(box.isSelected()));
            box.setOnMouseClicked(Event::consume);
            cell.getChildren().add(box);
        } else if (previously != null && !previously.equals(node.display())) {
            cell.getChildren()
                    .addAll(
                            Controls.oneLine(
                                    previously.length() + node.display().length() > ROOM
                                            ? previously.substring(0, Math.min(previously.length(), ROOM / 4)) + "…"
                                            : previously,
                                    "mono",
                                    "was"),
                            Controls.rigid(Controls.label("→", "muted")));
        }
        boolean summary = node.isContainer() && node.editor() == OutlineNode.Editor.NONE;
        Label value = presence(
                Controls.oneLine(
                        node.display(),
                        summary ? "summary" : "mono",
                        "value-" + node.value().kind()),
                node);
        if (node.isChanged() && !summary) {
            value.getStyleClass().add("changed");
        }
        cell.getChildren().add(node.target().isEmpty() ? value : link(value, follow));
        List<Problem> problems = state.expanded() ? node.problems() : node.problemsWithin();
        if (!problems.isEmpty()) {
            Problem worst =
                    problems.stream().filter(Problem::isError).findFirst().orElse(problems.get(0));
            Label mark = Controls.badge(
                    node.problems().contains(worst)
                            ? worst.kind().title()
                            : Words.count(problems.size(), "problem") + " inside",
                    Tone.of(worst));
            mark.setGraphic(Controls.icon(Tone.of(worst)));
            Tips.on(
                    mark,
                    () -> problems.stream().limit(5).map(Problem::toString).collect(Collectors.joining("\n")));
            cell.getChildren().add(mark);
        }
        if (state.flashing()) {
            cell.getStyleClass().add("flash");
        }
        return cell;
    }

    static Node state(TreeRow.State state) {
        OutlineNode node = state.node();
        HBox cell = Controls.styled(Controls.row(), "tight");
        FieldReport field = node.field();
        if (field != null) {
            cell.getChildren().add(Controls.badge(field.badge(), Tone.of(field.verdict())));
        } else if (node.presence() != OutlineNode.Presence.STORED) {
            boolean dropped = node.presence() == OutlineNode.Presence.DROPPED;
            cell.getChildren()
                    .add(Controls.badge(dropped ? "dropped" : "default", dropped ? Tone.WARNING : Tone.QUIET));
        }
        if (state.dirty()) {
            cell.getChildren().add(Controls.rigid(Controls.label("● dirty", "dirty-dot", "fine")));
        }
        return cell;
    }

    private static Hyperlink link(Label value, Runnable follow) {
        Hyperlink link = Controls.styled(new Hyperlink(value.getText(), new FontIcon(Feather.LINK)), "mono");
        link.setMnemonicParsing(false);
        link.setFocusTraversable(false);
        link.setOnAction(event -> follow.run());
        return link;
    }

    private static Label presence(Label label, OutlineNode node) {
        return Controls.styled(label, "presence-" + node.presence().name().toLowerCase(Locale.ROOT));
    }
}
