/** The Migrations screen: each field's chain of steps, a dry run of the whole source, and the check against the game. */
@NullMarked
package dendro.views.migrations;

import org.jspecify.annotations.NullMarked;
