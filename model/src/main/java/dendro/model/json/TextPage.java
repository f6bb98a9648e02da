package dendro.model.json;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import dendro.model.Internal;
import java.nio.CharBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A stretch of a document as a text editor sees it, with every line end as {@code \n}. Putting edited text back keeps
 * the line ends of the lines that stay. A large document has several pages, so that an editor never holds it all.
 */
@Internal
public final class TextPage {
    private static final int PAGE_CHARS = 200_000;
    private static final int LONGEST_LINE = 20_000;
    private static final Pattern LINE_END = Pattern.compile("\r\n|\n|\r");

    private final Document document;
    private final String whole;
    private final int start;
    private final int end;
    private final int firstLine;

    private TextPage(Document document, String whole, int start, int end, int firstLine) {
        this.document = document;
        this.whole = whole;
        this.start = start;
        this.end = end;
        this.firstLine = firstLine;
    }

    /** At least one page. A page ends with a line, unless that line is too long to show whole. */
    public static List<TextPage> of(Document document) {
        String whole = document.text();
        List<TextPage> pages = new ArrayList<>();
        int start = 0;
        int line = 1;
        do {
            int end = pageEnd(whole, start);
            pages.add(new TextPage(document, whole, start, end, line));
            line += Position.of(CharBuffer.wrap(whole, start, end), end - start).line() - 1;
            start = end;
        } while (start < whole.length());
        return pages;
    }

    private static int pageEnd(String whole, int start) {
        int lineStart = start;
        for (int at = start; at < whole.length(); at++) {
            char c = whole.charAt(at);
            if (c == '\n') {
                lineStart = at + 1;
                if (at - start >= PAGE_CHARS) {
                    return lineStart;
                }
            } else if (at - lineStart >= LONGEST_LINE && !Character.isLowSurrogate(c)) {
                return at;
            }
        }
        return whole.length();
    }

    public int firstLine() {
        return firstLine;
    }

    public String text() {
        return LINE_END.matcher(whole.substring(start, end)).replaceAll("\n");
    }

    /** Whether a place in the document is on this page or a later one. */
    public boolean startsAtOrBefore(Position position) {
        return position.line() > firstLine || (position.line() == firstLine && position.column() > columnsBefore());
    }

    /** A place in the document, counted from the start of this page. */
    public Position local(Position position) {
        int column = position.line() == firstLine ? position.column() - columnsBefore() : position.column();
        return new Position(position.line() - firstLine + 1, column);
    }

    /** The document with this page's text replaced. */
    public Document withText(String edited) {
        List<String> ends = new ArrayList<>(LINE_END.matcher(whole.substring(start, end))
                .results()
                .map(MatchResult::group)
                .toList());
        String usual = ends.isEmpty() ? "\n" : ends.get(0);
        List<String> lines = List.of(edited.split("\n", -1));
        if (ends.stream().distinct().count() > 1) {
            follow(List.of(text().split("\n", -1)), lines, ends, usual);
        }
        StringBuilder out = new StringBuilder().append(whole, 0, start);
        for (int i = 0; i < lines.size(); i++) {
            out.append(lines.get(i)).append(i == lines.size() - 1 ? "" : i < ends.size() ? ends.get(i) : usual);
        }
        return document.withText(out.append(whole, end, whole.length()).toString());
    }

    /** Moves mixed line ends along with their lines. */
    private static void follow(List<String> before, List<String> after, List<String> ends, String usual) {
        ends.add(usual);
        List<AbstractDelta<String>> deltas = new ArrayList<>(
                DiffUtils.diff(before, after, new MyersDiffWithLinearSpace<>()).getDeltas());
        Deque<String> freed = new ArrayDeque<>();
        List<String> moved = new ArrayList<>();
        int at = 0;
        for (AbstractDelta<String> delta : deltas) {
            int position = delta.getSource().getPosition();
            if (position > at) {
                freed.clear();
                moved.addAll(ends.subList(at, position));
            }
            at = position + delta.getSource().size();
            freed.addAll(ends.subList(position, at));
            for (int i = 0; i < delta.getTarget().size(); i++) {
                moved.add(freed.isEmpty() ? ends.get(Math.min(at + i, ends.size() - 1)) : freed.remove());
            }
        }
        moved.addAll(ends.subList(at, ends.size()));
        ends.clear();
        ends.addAll(moved);
    }

    private int columnsBefore() {
        return start - whole.lastIndexOf('\n', start - 1) - 1;
    }
}
