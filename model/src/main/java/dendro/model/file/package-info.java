/** File operations that stay correct through a crash, and between processes. */
@Internal
@NullMarked
package dendro.model.file;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
