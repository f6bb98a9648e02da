/** Creating, cloning, archiving, deleting and moving characters. Each is staged, and reviewed like any edit. */
@NullMarked
package dendro.views.characters;

import org.jspecify.annotations.NullMarked;
