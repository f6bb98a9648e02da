/** What a window follows and edits: the list of saves, their links, the selected save, the stage and its review. */
@Internal
@NullMarked
package dendro.model.live;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
