/** The dialogs that make a connection to a realm, and log in. */
@NullMarked
package dendro.views.connection;

import org.jspecify.annotations.NullMarked;
