package dendro.model.json;

public record JsonString(String value) implements Json {
    @Override
    public String kind() {
        return "string";
    }

    @Override
    public String toString() {
        return Layout.quote(value);
    }
}
