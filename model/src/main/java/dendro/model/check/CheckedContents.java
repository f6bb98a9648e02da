package dendro.model.check;

import dendro.model.Internal;
import dendro.model.game.Contents;
import dendro.model.game.SaveSummary;

/**
 * A save's report, with what the checks across saves need of it.
 *
 * @param contents of the fields that load, after their steps
 */
@Internal
public record CheckedContents(Report report, Contents contents, SaveSummary summary) {}
