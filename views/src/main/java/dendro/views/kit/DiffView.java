package dendro.views.kit;

import dendro.model.Words;
import dendro.model.json.TextDiff;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Two texts side by side, with the changed part of each changed line picked out. */
public final class DiffView extends VBox {
    private static final int LONGEST = 2_000;
    private static final int LEAD_IN = 24;
    private static final int FAR = 56;

    private final ListView<TextDiff.Row> lines =
            Controls.styled(Lists.of("diff", "Differences", DiffView::render), "diff");
    private final Label nothing = Controls.wrapped("", "muted");
    private final Tasks.Lane lane;

    public DiffView(Tasks tasks, String left, String right) {
        lane = tasks.lane();
        lines.setPlaceholder(nothing);
        getChildren()
                .addAll(
                        Controls.styled(halves(Controls.label(left), Controls.label(right)), "diff-heading"),
                        Controls.grow(lines));
    }

    /** @param rows is called in the background */
    public void show(Supplier<List<TextDiff.Row>> rows, String ifNone) {
        lane.run(rows, found -> {
            nothing.setText(ifNone);
            if (!found.equals(lines.getItems())) {
                boolean other = found.size() != lines.getItems().size();
                lines.getItems().setAll(found);
                if (other) {
                    lines.scrollTo(0);
                }
            }
        });
    }

    public void clear(String why) {
        show(List::of, why);
    }

    private static Node render(TextDiff.Row row) {
        if (row.folded() > 0) {
            Label fold = Controls.label("⋯  " + Words.count(row.folded(), "unchanged line"), "fold");
            fold.setMaxWidth(Double.MAX_VALUE);
            return fold;
        }
        return halves(
                side(row.left(), row.right(), row.changed(), "removed", "−"),
                side(row.right(), row.left(), row.changed(), "added", "+"));
    }

    private static HBox halves(Region left, Region right) {
        for (Region half : List.of(left, right)) {
            Controls.grow(half).setPrefWidth(0);
            half.setMinWidth(0);
            half.setMaxWidth(Double.MAX_VALUE);
        }
        return new HBox(left, right);
    }

    private static Region side(
            TextDiff.@Nullable Line line, TextDiff.@Nullable Line other, boolean changed, String style, String sign) {
        HBox side = Controls.styled(new HBox(), "side", line == null ? "void" : changed ? style : "same");
        if (line == null) {
            return side;
        }
        side.getChildren()
                .addAll(
                        Controls.rigid(Controls.label(Integer.toString(line.number()), "number")),
                        Controls.label(changed ? sign : "", "sign"));
        String text = narrow(line.text());
        if (!changed || other == null) {
            side.getChildren().add(Controls.oneLine(cut(text)));
            return side;
        }
        String theirs = narrow(other.text());
        CommonEnds common = CommonEnds.of(text, theirs);
        int head = common.head();
        int tail = common.tail();
        boolean startsInWord = isWordAt(text, head) || isWordAt(theirs, head);
        while (startsInWord && head > 0 && isWordAt(text, head - 1)) {
            head--;
        }
        while (tail > 0 && isWordAt(text, text.length() - tail)) {
            tail--;
        }
        // On a long line, as in a file without line breaks, the change itself must be what shows.
        String lead = head > FAR ? "…" + text.substring(head - LEAD_IN, head) : text.substring(0, head);
        Label rest = Controls.grow(Controls.oneLine(cut(text.substring(text.length() - tail))));
        rest.setPrefWidth(0);
        rest.setMaxWidth(Double.MAX_VALUE);
        Label before = Controls.oneLine(lead);
        Label word = Controls.oneLine(cut(text.substring(head, text.length() - tail)), "word");
        before.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        // Where room is short, a short change stays whole and what leads up to it gives way.
        Controls.rigid(word.getText().length() <= LEAD_IN / 2 ? word : lead.length() <= LEAD_IN ? before : rest);
        rest.setMinWidth(0);
        side.getChildren().addAll(before, word, rest);
        Tooltip.install(
                side, Tips.of(cut(text.substring(Math.max(0, head - FAR)).strip())));
        return side;
    }

    private static boolean isWordAt(String text, int index) {
        char c = index < text.length() ? text.charAt(index) : ' ';
        return Character.isLetterOrDigit(c) || Character.isSurrogate(c) || c == '.';
    }

    /** Saves nest deeply, so a tab is one column here. */
    private static String narrow(String text) {
        return text.replace('\t', ' ');
    }

    private static String cut(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) : text;
    }
}
