package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The names in a SaveGame's tree that aren't simply a property's. */
public final class TreeNames {
    /** The hex of a value that Dendro can't decode. */
    public static final String UNDECODED = "$undecoded";

    /** After a map's or set's name: the keys that it removes from the class's default. */
    public static final String REMOVED = "#removed";

    /** The hex of unusual bytes around the properties that a byte array holds. */
    static final String BEFORE = "$before";

    static final String AFTER = "$after";

    private static final Pattern SUFFIX = Pattern.compile("(?<=.)_\\d+_(\\p{XDigit}{32})$");

    private TreeNames() {}

    /** A stored name without the number and GUID that a Blueprint struct's member has. */
    public static String withoutSuffix(String stored) {
        return stored.length() < 36 ? stored : SUFFIX.matcher(stored).replaceFirst("");
    }

    /** The GUID in the name of a Blueprint struct's member; otherwise empty. */
    public static String memberGuid(String stored) {
        Matcher suffix = SUFFIX.matcher(stored);
        return suffix.find() ? suffix.group(1) : "";
    }

    /** An element of a C array, other than the first, has its index after the name. */
    static String key(String name, int index) {
        return index == 0 ? name : name + "#" + index;
    }

    public static boolean isUndecoded(@Nullable Json value) {
        return value instanceof JsonObject object
                && object.size() == 1
                && object.key(0).equals(UNDECODED);
    }

    /** Whether a member holds bytes that are shown as hex, and kept as they are. */
    public static boolean isKept(@Nullable String name) {
        return UNDECODED.equals(name) || BEFORE.equals(name) || AFTER.equals(name);
    }

    static JsonString hex(byte[] bytes) {
        return new JsonString(HexFormat.of().formatHex(bytes));
    }
}
