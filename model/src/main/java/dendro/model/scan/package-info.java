/** Reading a whole source on all cores: the project that it is held to, checks across saves, and queries. */
@Internal
@NullMarked
package dendro.model.scan;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
