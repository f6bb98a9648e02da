/** A character's Gameplay Ability System data as tables. */
@NullMarked
package dendro.views.abilities;

import org.jspecify.annotations.NullMarked;
