/** One edit for many saves, and what comes of it, summed up. */
@NullMarked
package dendro.model.bulk;

import org.jspecify.annotations.NullMarked;
