/** What Dendro keeps in its home folder besides the journal: staged changes, snapshots and the log. */
@Internal
@NullMarked
package dendro.model.home;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
