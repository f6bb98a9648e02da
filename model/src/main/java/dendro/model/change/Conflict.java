package dendro.model.change;

import dendro.model.json.Clash;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Why a change can't land on a save that changed meanwhile.
 *
 * @param clashes the values to resolve, each by taking theirs or mine
 */
public record Conflict(String reason, List<Clash> clashes) {
    /** The first few, for a message. */
    static String paths(List<Clash> clashes) {
        return clashes.stream().limit(3).map(clash -> clash.path().toString()).collect(Collectors.joining(", "))
                + (clashes.size() > 3 ? " and more" : "");
    }
}
