package dendro.model.infer;

import dendro.model.Internal;
import dendro.model.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A struct or an enum of the game.
 *
 * @param name as a project file would call it: {@code FSailor} is {@code Sailor}, and a Blueprint type has its asset's name
 * @param values an enum's values, as a save has them
 * @param whole false if the struct may have members that weren't read
 */
@Internal
public record DeclaredType(
        String name, boolean isEnum, Place origin, List<Part> members, List<String> values, boolean whole) {
    /**
     * @param name its key in a save
     * @param declared its name in the header, or in the editor
     * @param initial its default; null if Dendro can't evaluate that
     */
    public record Part(
            String name,
            String declared,
            String type,
            @Nullable Json initial,
            Place place) {}

    public boolean isEngines() {
        return origin.file().equals(EngineTypes.FILE);
    }

    public String kind() {
        return isEnum ? "enum" : "struct";
    }

    public @Nullable Part member(String key) {
        return members.stream()
                .filter(member -> member.name.equalsIgnoreCase(key))
                .findFirst()
                .orElse(null);
    }
}
