/** What only a realm has: its links, players, proxies and versions of global data. */
@NullMarked
package dendro.views.realm;

import org.jspecify.annotations.NullMarked;
