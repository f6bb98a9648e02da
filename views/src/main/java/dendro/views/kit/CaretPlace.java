package dendro.views.kit;

import java.util.List;
import java.util.stream.IntStream;

/** Follows a place in a text to a new version of that text, in which other lines have changed. */
final class CaretPlace {
    private CaretPlace() {}

    /** The same column of the nearest equal line. If the line itself has changed, the same line number. */
    static int follow(int position, String old, String now) {
        CommonEnds common = CommonEnds.of(old, now);
        if (position >= old.length() - common.tail()) {
            return position + now.length() - old.length();
        } else if (position <= common.head()) {
            return position;
        }
        List<String> oldLines = List.of(old.split("\n", -1));
        List<String> lines = List.of(now.split("\n", -1));
        int line = (int) old.chars().limit(position).filter(c -> c == '\n').count();
        int column = position - old.lastIndexOf('\n', position - 1) - 1;
        int shift = lines.size() - oldLines.size();
        // The lines that came or went are above it, below it, or both.
        int target = IntStream.rangeClosed(line + Math.min(0, shift), line + Math.max(0, shift))
                .filter(at -> at >= 0 && at < lines.size() && lines.get(at).equals(oldLines.get(line)))
                .findFirst()
                .orElse(Math.min(line, lines.size() - 1));
        int start =
                lines.stream().limit(target).mapToInt(each -> each.length() + 1).sum();
        return start + Math.min(column, lines.get(target).length());
    }
}
