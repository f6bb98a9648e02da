/** Comparing two sources or snapshots, and copying a save from one to another. */
@Internal
@NullMarked
package dendro.model.transfer;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
