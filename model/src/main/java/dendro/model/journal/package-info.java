/** What Dendro keeps outside a source: the record of each push, staged changes, and snapshots. See docs/formats.md. */
@Internal
@NullMarked
package dendro.model.journal;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
