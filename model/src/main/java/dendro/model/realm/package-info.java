/** What a realm is made of, how to reach it, and what its servers tell. */
@NullMarked
package dendro.model.realm;

import org.jspecify.annotations.NullMarked;
