/** The stores. Only {@code workspace} uses them. */
@Internal
@NullMarked
package dendro.model.store.folder;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
