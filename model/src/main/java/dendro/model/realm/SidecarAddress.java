package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A sidecar and the zone that it serves, which it doesn't say itself: {@code proxy1/town=ws://127.0.0.1:7000}. */
@Internal
public record SidecarAddress(String proxy, String zone, ServerAddress server) {
    public static SidecarAddress parse(String text) {
        Matcher parts = Pattern.compile("([^/=]+)/([^=]+)=(.+)").matcher(text.strip());
        if (!parts.matches()) {
            throw new DendroException(
                    Url.redacted(text) + " is not a sidecar address like <proxy id>/<zone>=ws://127.0.0.1:7000");
        }
        return new SidecarAddress(parts.group(1).strip(), parts.group(2).strip(), ServerAddress.parse(parts.group(3)));
    }

    /** The {@link Key#place} of its zone data and items. */
    public String place() {
        return proxy + "/" + zone;
    }

    @Override
    public String toString() {
        return place() + "=" + server;
    }
}
