package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;

/** A Blueprint variable's type, under the names that a struct's member has for the same. */
final class PinTypes {
    private PinTypes() {}

    /** It fills its tag, so its flags can be skipped. */
    static Json read(ByteCursor in, NameEncoding references) {
        JsonObject.Builder pin = JsonObject.builder()
                .add("Category", references.name(in))
                .add("SubCategory", references.name(in))
                .add("SubCategoryObject", references.object(in));
        String container = switch (in.u8()) {
            case 0 -> "None";
            case 1 -> "Array";
            case 2 -> "Set";
            case 3 -> "Map";
            default -> throw in.malformed("unknown kind of container");
        };
        pin.add("ContainerType", container);
        if (container.equals("Map")) {
            pin.add(
                    "PinValueType",
                    JsonObject.builder()
                            .add("TerminalCategory", references.name(in))
                            .add("TerminalSubCategory", references.name(in))
                            .add("TerminalSubCategoryObject", references.object(in))
                            .build());
        }
        in.skip(in.remaining());
        return pin.build();
    }
}
