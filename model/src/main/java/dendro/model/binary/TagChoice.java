package dendro.model.binary;

import dendro.model.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to write a property.
 *
 * @param type as its value is written. An old tag says less.
 * @param old the property whose unchanged bytes can be used again; null if there is none of this type
 * @param keepsTag whether the old property's tag is written again, too
 */
record TagChoice(Tag tag, PropertyType type, @Nullable ValueNode old, boolean keepsTag) {
    /**
     * The ways to try, the best first: the type that the property has, and then those that others give for it.
     *
     * @param old the property of this name; null if it is new
     * @param renamed a property that is gone and had the same value; null if there is none
     * @param withGuid whether a new tag gets its variable's GUID
     */
    static List<TagChoice> all(
            JsonPath path, @Nullable ValueNode old, @Nullable ValueNode renamed, TypeHints hints, boolean withGuid) {
        List<TagChoice> choices = new ArrayList<>();
        List<PropertyLayout> known = hints.at(path);
        PropertyType retyped = hints.retypedAt(path);
        if (old != null) {
            Tag tag = old.property().tag();
            if (retyped != null && !retyped.mayBe(old.type())) {
                return List.of(fresh(Tag.fresh(tag.name(), retyped, tag.index(), tag.guid()), null));
            }
            // An old tag doesn't name what an empty container holds, so the others may know better.
            if (holdsNothing(old.child())) {
                known.stream()
                        .filter(layout -> layout.type().hasKindsOf(tag.type())
                                && tag.type().arguments().stream()
                                        .allMatch(held -> held.arguments().isEmpty()))
                        .forEach(layout -> choices.add(new TagChoice(tag, layout.type(), old, true)));
            }
            choices.add(new TagChoice(tag, old.type(), old, true));
        }
        for (PropertyLayout layout : known) {
            if (!layout.name().isEmpty() && choices.stream().noneMatch(other -> other.type.mayBe(layout.type()))) {
                ValueNode same = renamed != null && renamed.type().mayBe(layout.type()) ? renamed : null;
                choices.add(fresh(
                        Tag.fresh(layout.name(), layout.type(), layout.index(), withGuid ? layout.guid() : ""), same));
            }
        }
        if (renamed != null) {
            Tag tag = renamed.property().tag();
            String name = path.lastName()
                    + tag.name().substring(TreeNames.withoutSuffix(tag.name()).length());
            choices.add(fresh(new Tag(name, renamed.type(), 0, 0, "", false, tag.mayBeNative(), -1, -1), renamed));
        }
        return choices;
    }

    private static TagChoice fresh(Tag tag, @Nullable ValueNode old) {
        return new TagChoice(tag, tag.type(), old, false);
    }

    private static boolean holdsNothing(ValueNode value) {
        return value.type().isContainer()
                && value.children().isEmpty()
                && value.end() - value.start() <= 2 * Integer.BYTES;
    }
}
