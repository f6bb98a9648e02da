package dendro.views.kit;

import dendro.model.json.Json;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/** Tooltips that wrap, and leave Esc to the window. */
public final class Tips {
    private static final int WIDEST = 480;
    private static final int MOST_LINES = 30;
    private static final int LONGEST_LINE = 120;

    private Tips() {}

    public static Tooltip of(String text) {
        Tooltip tooltip = new Tooltip(text);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(WIDEST);
        tooltip.setConsumeAutoHidingEvents(false);
        return tooltip;
    }

    /** The start of a value, indented. */
    public static Tooltip of(Json value) {
        return of(value.pretty()
                .lines()
                .limit(MOST_LINES)
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
                .collect(Collectors.joining("\n")));
    }

    /** For what is drawn by the hundred. Each tooltip is a window of its own, so one is made only when the mouse comes. */
    public static <T extends Node> T on(T node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tooltip = node.getProperties().get(Tips.class) instanceof Tooltip made ? made : install(node);
            tooltip.setText(text.get());
        });
        return node;
    }

    private static Tooltip install(Node node) {
        Tooltip tooltip = of("");
        Tooltip.install(node, tooltip);
        node.getProperties().put(Tips.class, tooltip);
        return tooltip;
    }
}
