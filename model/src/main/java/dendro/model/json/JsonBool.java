package dendro.model.json;

public enum JsonBool implements Json {
    FALSE,
    TRUE;

    public static JsonBool of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public boolean value() {
        return this == TRUE;
    }

    @Override
    public String kind() {
        return "bool";
    }

    @Override
    public String toString() {
        return Boolean.toString(value());
    }
}
