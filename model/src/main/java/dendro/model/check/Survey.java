package dendro.model.check;

import dendro.model.Internal;
import dendro.model.game.Contents;
import dendro.model.game.Trace;

/**
 * A save's report, with what the checks across saves need of it.
 *
 * @param contents of the fields that load, after their steps
 */
@Internal
public record Survey(Report report, Contents contents, Trace trace) {}
