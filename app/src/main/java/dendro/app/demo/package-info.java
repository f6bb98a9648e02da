/** The demo realm: a simulation of Redwood's Director, Realm, sidecar and game server, as its documentation describes them. */
@NullMarked
package dendro.app.demo;

import org.jspecify.annotations.NullMarked;
