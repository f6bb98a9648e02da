/** What a save refers to, what refers to it, and deleting an item that something refers to. */
@NullMarked
package dendro.views.references;

import org.jspecify.annotations.NullMarked;
