package dendro.model.binary;

import java.util.List;
import java.util.stream.Stream;

/** As in {@code ArrayProperty(StructProperty(Vector))}. An old tag leaves out what is inside a container's element. */
record PropertyType(String name, List<PropertyType> arguments) {
    static PropertyType of(String name, String... arguments) {
        return new PropertyType(name, Stream.of(arguments).map(PropertyType::of).toList());
    }

    PropertyType argument(int index) {
        if (index >= arguments.size()) {
            throw new Malformed(name + " doesn't say what it holds");
        }
        return arguments.get(index);
    }

    boolean is(String kind) {
        return name.equals(kind);
    }
}
