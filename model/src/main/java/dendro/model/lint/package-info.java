/** Holds a project file against what the game's code declares, and gives the checker what that code says about each field. */
@Internal
@NullMarked
package dendro.model.lint;

import dendro.model.Internal;
import org.jspecify.annotations.NullMarked;
