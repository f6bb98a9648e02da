/** What every feature builds on: background work, the open source's shared state, dialogs, and common controls. */
@NullMarked
package dendro.views.kit;

import org.jspecify.annotations.NullMarked;
