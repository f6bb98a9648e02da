/**
 * Dendro's core library. Start at {@link dendro.model.workspace.Workspace}. Every call blocks, and nothing here
 * depends on JavaFX.
 */
@NullMarked
package dendro.model;

import org.jspecify.annotations.NullMarked;
