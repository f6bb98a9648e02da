/** An edit as an operation, which is done to each save as that is at the push. */
@NullMarked
package dendro.model.bulk;

import org.jspecify.annotations.NullMarked;
