/** Runs the steps of a project file on a field, and its world migrations on a save. */
@Internal
@NullMarked
package dendro.model.migration;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
