/** Writes the game's side of a migration: C++ for its migration functions, or the nodes to build in a Blueprint. */
@NullMarked
package dendro.model.generate;

import org.jspecify.annotations.NullMarked;
