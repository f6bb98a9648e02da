/** A realm as one store: which of its databases, Director and sidecars serves each read and write. */
@Internal
@NullMarked
package dendro.model.store.realm;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
