/** The filterable list of a source's saves, grouped by release and map. */
@NullMarked
package dendro.views.navigator;

import org.jspecify.annotations.NullMarked;
