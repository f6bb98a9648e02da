/** Proposes migration steps from the difference between the structs of a project file and those of the game. */
@NullMarked
package dendro.model.propose;

import org.jspecify.annotations.NullMarked;
