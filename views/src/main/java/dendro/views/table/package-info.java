/** The Table screen: queries over the whole source, and bulk edits of what they find. */
@NullMarked
package dendro.views.table;

import org.jspecify.annotations.NullMarked;
