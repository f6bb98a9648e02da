/** Exporting saves as a bundle, importing one, and forgetting a player. */
@NullMarked
package dendro.views.bundles;

import org.jspecify.annotations.NullMarked;
