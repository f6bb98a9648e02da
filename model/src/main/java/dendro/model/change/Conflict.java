package dendro.model.change;

import dendro.model.json.Clash;
import java.util.List;

/**
 * Why a change can't land on a save that changed meanwhile.
 *
 * @param clashes the values to resolve, each by taking theirs or mine
 */
public record Conflict(String reason, List<Clash> clashes) {}
