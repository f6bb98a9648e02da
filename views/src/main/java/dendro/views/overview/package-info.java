/** A source's first screen: what loads, what doesn't and why, and what is waiting. */
@NullMarked
package dendro.views.overview;

import org.jspecify.annotations.NullMarked;
