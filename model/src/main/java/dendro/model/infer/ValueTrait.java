package dendro.model.infer;

import java.util.List;
import java.util.Locale;

/** Something that can be true of a stored value. */
enum ValueTrait {
    /** Null counts too. */
    PRESENT,
    /** Anything but null. */
    VALUE,
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    BOOL,
    FRACTION,
    BEYOND_INT32,
    BEYOND_INT64,
    BEYOND_FLOAT,
    NOT_GUID,
    NOT_DATE;

    /** Every value but null is of one of these. */
    static final List<ValueTrait> KINDS = List.of(OBJECT, ARRAY, STRING, NUMBER, BOOL);

    /** A kind as it reads in a note: "an array". */
    String noun() {
        return (this == OBJECT || this == ARRAY ? "an " : "a ") + name().toLowerCase(Locale.ROOT);
    }
}
