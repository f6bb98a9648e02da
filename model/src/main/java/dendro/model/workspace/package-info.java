/** The one door to Dendro for the window, the command line and other programs: see {@link dendro.model.workspace.Workspace}. */
@NullMarked
package dendro.model.workspace;

import org.jspecify.annotations.NullMarked;
