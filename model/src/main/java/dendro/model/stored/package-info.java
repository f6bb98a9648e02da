/** The formats of Dendro's own files: small JSON files, files of changes, and the spool that keeps many changes out of memory. */
@Internal
@NullMarked
package dendro.model.stored;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
