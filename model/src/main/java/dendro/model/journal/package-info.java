/** The record of every push to a source: an interface, and its implementation in files. See docs/formats.md. */
@Internal
@NullMarked
package dendro.model.journal;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
