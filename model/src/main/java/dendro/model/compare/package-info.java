/** What differs between saves that may come from different kinds of store, and carrying a save from one to another. */
@NullMarked
package dendro.model.compare;

import org.jspecify.annotations.NullMarked;
