package dendro.model.json;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import com.github.difflib.patch.AbstractDelta;
import dendro.model.Internal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two texts side by side, with long unchanged stretches folded. */
@Internal
public final class TextDiff {
    private static final int CONTEXT = 3;
    private static final int LOOK_AHEAD = 8;

    /** Beyond this many lines that may differ, they are paired in order: a shortest diff would take minutes. */
    private static final int SEARCH_LIMIT = 40_000;

    /** @param number counts from 1 */
    public record Line(int number, String text) {}

    /** @param folded how many unchanged lines this row stands for; 0 for a row that shows lines */
    public record Row(@Nullable Line left, @Nullable Line right, int folded) {
        public boolean changed() {
            return folded == 0 && (left == null || right == null || !left.text.equals(right.text));
        }
    }

    private final List<String> left;
    private final List<String> right;
    private final List<Row> rows = new ArrayList<>();
    private int leftAt;
    private int rightAt;

    private TextDiff(String before, String after) {
        left = before.lines().toList();
        right = after.lines().toList();
    }

    /** No rows if no line differs. */
    public static List<Row> rows(String before, String after) {
        return new TextDiff(before, after).compare();
    }

    private List<Row> compare() {
        int shorter = Math.min(left.size(), right.size());
        int head = 0;
        while (head < shorter && left.get(head).equals(right.get(head))) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head && left.get(left.size() - 1 - tail).equals(right.get(right.size() - 1 - tail))) {
            tail++;
        }
        List<String> leftMiddle = left.subList(head, left.size() - tail);
        List<String> rightMiddle = right.subList(head, right.size() - tail);
        if (leftMiddle.size() + rightMiddle.size() > SEARCH_LIMIT) {
            unchangedUpTo(head, CONTEXT);
            emit(leftMiddle.size(), rightMiddle.size());
        } else {
            for (AbstractDelta<String> delta : DiffUtils.diff(leftMiddle, rightMiddle, new MyersDiffWithLinearSpace<>())
                    .getDeltas()) {
                unchangedUpTo(head + delta.getSource().getPosition(), CONTEXT);
                emit(delta.getSource().size(), delta.getTarget().size());
            }
        }
        if (!rows.isEmpty()) {
            unchangedUpTo(left.size(), 0);
        }
        return pairedUp();
    }

    private void unchangedUpTo(int end, int before) {
        int after = rows.isEmpty() ? 0 : CONTEXT;
        int hidden = end - leftAt - after - before;
        if (hidden > 1) {
            emit(after, after);
            rows.add(new Row(null, null, hidden));
            leftAt += hidden;
            rightAt += hidden;
        }
        emit(end - leftAt, end - leftAt);
    }

    private void emit(int leftCount, int rightCount) {
        for (int i = 0; i < Math.max(leftCount, rightCount); i++) {
            Line old = i < leftCount ? new Line(++leftAt, left.get(leftAt - 1)) : null;
            Line now = i < rightCount ? new Line(++rightAt, right.get(rightAt - 1)) : null;
            rows.add(new Row(old, now, 0));
        }
    }

    /** The search reports a changed stretch as removals and additions in any order; this sets them side by side. */
    private List<Row> pairedUp() {
        List<Row> paired = new ArrayList<>();
        Deque<Line> removed = new ArrayDeque<>();
        Deque<Line> added = new ArrayDeque<>();
        for (Row row : rows) {
            if (row.changed()) {
                if (row.left != null) {
                    removed.add(row.left);
                }
                if (row.right != null) {
                    added.add(row.right);
                }
            } else {
                drain(removed, added, paired);
                paired.add(row);
            }
        }
        drain(removed, added, paired);
        return paired;
    }

    private static void drain(Deque<Line> removed, Deque<Line> added, List<Row> into) {
        while (!removed.isEmpty() || !added.isEmpty()) {
            // A line waits for the one with the same key, if that comes soon on the other side.
            boolean leftWaits = comesLater(removed.peek(), added);
            boolean rightWaits = comesLater(added.peek(), removed) && !leftWaits;
            into.add(new Row(leftWaits ? null : removed.poll(), rightWaits ? null : added.poll(), 0));
        }
    }

    private static boolean comesLater(@Nullable Line line, Deque<Line> others) {
        int colon = line == null ? -1 : line.text.indexOf("\":");
        if (line == null || colon < 0 || others.isEmpty()) {
            return false;
        }
        String key = line.text.substring(0, colon + 2);
        return !others.getFirst().text.startsWith(key)
                && others.stream().limit(LOOK_AHEAD).anyMatch(other -> other.text.startsWith(key));
    }
}
