/** The Team screen: the inbox of proposals, and the changes that the team holds for saves in play. */
@NullMarked
package dendro.views.team;

import org.jspecify.annotations.NullMarked;
