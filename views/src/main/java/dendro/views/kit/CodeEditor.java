package dendro.views.kit;

import dendro.model.json.Position;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.TwoDimensional;

/** A text editor with line numbers, highlighting for JSON and JavaScript, and a mark on the lines that have a problem. */
public final class CodeEditor extends StackPane {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<key>\"(?:[^\"\\\\]++|\\\\.)*+\"(?=\\s*:))|(?<string>\"(?:[^\"\\\\]++|\\\\.)*+\"?|'(?:[^'\\\\]++|\\\\.)*+')|(?<comment>//.*)"
                    + "|(?<number>(?<![\\w.])-?\\d[\\d.]*(?:[eE][-+]?\\d+)?)"
                    + "|(?<keyword>\\b(?:true|false|null|undefined|function|const|let|var|if|else|for|of|in|while|return|delete|throw|new|typeof)\\b)");
    private static final List<String> GROUPS = List.of("key", "string", "comment", "number", "keyword");

    private static final int FAR_COLUMN = 80;
    private static final int LINES_ABOVE = 6;

    private final CodeArea area = new CodeArea();
    private final Set<Integer> markedLines = new HashSet<>();
    private boolean loading;

    /** A problem at a place in the text. */
    public record Mark(Position position, Tone tone) {}

    /** @param typed is run after each change by the user */
    public CodeEditor(String id, String name, Runnable typed) {
        area.setId(id);
        area.setAccessibleText(name);
        numberFrom(1);
        area.plainTextChanges().subscribe(change -> {
            highlight(change.getPosition(), change.getInsertionEnd());
            if (!loading) {
                typed.run();
            }
        });
        getChildren().add(new VirtualizedScrollPane<>(area));
    }

    public CodeArea area() {
        return area;
    }

    public String text() {
        return area.getText();
    }

    public void numberFrom(int firstLine) {
        area.setParagraphGraphicFactory(index -> Controls.label(Integer.toString(firstLine + index), "line-number"));
    }

    /** Replaces only the part that differs, so that the caret and the scrolling stay where they are. */
    public void update(String text) {
        String old = area.getText();
        if (old.equals(text)) {
            return;
        }
        CommonEnds common = CommonEnds.of(old, text);
        int head = common.head();
        int tail = common.tail();
        int anchor = area.getAnchor();
        int caret = area.getCaretPosition();

        loading = true;
        area.replaceText(head, old.length() - tail, text.substring(head, text.length() - tail));
        area.selectRange(CaretPlace.follow(anchor, old, text), CaretPlace.follow(caret, old, text));
        loading = false;
    }

    /** Starts on another text, at its top. */
    public void load(String text) {
        mark(List.of());
        update(text);
        area.getUndoManager().forgetHistory();
        area.moveTo(0);
        area.showParagraphAtTop(0);
    }

    public void mark(List<Mark> marks) {
        IntStream.range(0, markedLines.isEmpty() ? 0 : area.getParagraphs().size())
                .filter(line -> !area.getParagraph(line).getParagraphStyle().isEmpty())
                .forEach(line -> area.setParagraphStyle(line, List.of()));
        markedLines.clear();
        for (Mark mark : marks) {
            int line = mark.position.line() - 1;
            if (line >= 0 && line < area.getParagraphs().size() && markedLines.add(line)) {
                area.setParagraphStyle(line, List.of(mark.tone == Tone.DANGER ? "line-error" : "line-warning"));
            }
        }
    }

    public void goTo(Position position) {
        int line = Math.max(0, Math.min(position.line(), area.getParagraphs().size()) - 1);
        area.moveTo(line, Math.max(0, Math.min(position.column() - 1, area.getParagraphLength(line))));
        if (area.getCaretColumn() > FAR_COLUMN) {
            area.requestFollowCaret();
        } else {
            area.showParagraphAtTop(Math.max(0, line - LINES_ABOVE));
        }
    }

    /** No token spans lines, so only the lines of a change need their colours again. */
    private void highlight(int start, int end) {
        int first = area.offsetToPosition(start, TwoDimensional.Bias.Forward).getMajor();
        int last = area.offsetToPosition(Math.min(end, area.getLength()), TwoDimensional.Bias.Forward)
                .getMajor();
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        for (int line = first; line <= last; line++) {
            String text = area.getParagraph(line).getText();
            int at = 0;
            for (Matcher token = TOKEN.matcher(text); token.find(); at = token.end()) {
                spans.add(List.of(), token.start() - at);
                String kind = "token-" + group(token);
                spans.add(
                        Fonts.needsFallback(token.group()) ? List.of(kind, Fonts.STYLE) : List.of(kind),
                        token.end() - token.start());
            }
            spans.add(List.of(), text.length() - at + (line < last ? 1 : 0));
        }
        area.setStyleSpans(first, 0, spans.create());
    }

    private static String group(Matcher token) {
        return GROUPS.stream()
                .filter(name -> token.group(name) != null)
                .findFirst()
                .orElseThrow();
    }
}
