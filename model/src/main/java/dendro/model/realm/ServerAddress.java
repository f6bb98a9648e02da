package dendro.model.realm;

import dendro.model.Internal;
import java.util.Set;

/** Where a Director, a Realm Frontend or a sidecar listens: {@code ws://admin@host:3001} or {@code wss://...}. */
@Internal
public record ServerAddress(Url url) {
    public static ServerAddress parse(String text) {
        return new ServerAddress(
                Url.parse(text, Set.of("ws", "wss", "http", "https"), "ws://admin@director.localhost:3001"));
    }

    public boolean isEncrypted() {
        return url.scheme().equals("wss") || url.scheme().equals("https");
    }

    /** Whether others on the network could read what is sent. */
    public boolean isExposed() {
        return !isEncrypted() && !url.isLocal();
    }

    /** Without the user. */
    public String endpoint() {
        return (isEncrypted() ? "wss://" : "ws://")
                + url.hostAndPort()
                + (url.path().isEmpty() ? "" : "/" + url.path());
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
