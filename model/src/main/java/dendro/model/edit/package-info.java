/** Editing a save or a project file: the tree that a user sees, what may be typed into it, and the edits themselves. */
@NullMarked
package dendro.model.edit;

import org.jspecify.annotations.NullMarked;
