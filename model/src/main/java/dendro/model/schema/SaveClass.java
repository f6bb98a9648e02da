package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.binary.TreeNames;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the game's project says about the class of a SaveGame.
 *
 * @param layout its variables; null unless it was found
 * @param missing whether the game surely has no such class
 * @param why if it wasn't found, the reason, as a clause
 * @param lineage its name and those of its parents, by which a Core Redirect may name a variable's owner
 */
@Internal
public record SaveClass(
        @Nullable PropertyLayout layout, boolean missing, String why, List<String> lineage, Redirects redirects) {

    public static final String VERSION_ADVICE =
            "The game would drop the version, and the steps would run again. Correct \"versionProperty\", or add an int32 of that name to the class.";

    /** Finds a class by the path that a SaveGame has. Safe for several threads. */
    public interface Finder {
        Finder NONE = path ->
                unknown("no Unreal project with source code or assets was found around the save or its dendro.json");

        SaveClass find(String path);
    }

    /** The project's Core Redirects. Each method gives the later names, the newest last. */
    public interface Redirects {
        Redirects NONE = new Redirects() {};

        default Stream<String> ofMember(String owner, String name) {
            return Stream.empty();
        }

        default Stream<String> ofType(String name) {
            return Stream.empty();
        }

        default Stream<String> ofValue(String type, String name) {
            return Stream.empty();
        }
    }

    /** @param onlyByGuid whether nothing but the property's GUID connects the two */
    public record Match(PropertyLayout declared, boolean onlyByGuid) {}

    public static SaveClass unknown(String why) {
        return new SaveClass(null, false, why, List.of(), Redirects.NONE);
    }

    public static SaveClass missing(String why) {
        return new SaveClass(null, true, why, List.of(), Redirects.NONE);
    }

    /** The name that Unreal's editor shows: {@code BP_Save} for {@code /Game/BP_Save.BP_Save_C}. */
    public static String shortName(String path) {
        return Texts.asset(path);
    }

    /** The member of the class, or of one of its structs, that a stored property is loaded into; null if there is none. */
    @SuppressWarnings("ReferenceEquality") // The class's own layout, as opposed to that of a struct.
    public @Nullable Match match(PropertyLayout owner, PropertyLayout stored) {
        String memberGuid = TreeNames.memberGuid(stored.name());
        List<String> owners = owner == layout ? lineage : List.of(owner.type().subject());
        PropertyLayout named = owner.member(TreeNames.withoutSuffix(stored.name()));
        if (named != null && named.name().equalsIgnoreCase(stored.name())) {
            return new Match(named, false);
        }
        return Stream.of(
                        owners.stream()
                                .flatMap(each -> redirects.ofMember(each, stored.name()))
                                .flatMap(name -> Stream.ofNullable(owner.member(TreeNames.withoutSuffix(name))))
                                .map(member -> new Match(member, false)),
                        owner.members().stream()
                                .filter(member -> !memberGuid.isEmpty()
                                        && memberGuid.equalsIgnoreCase(TreeNames.memberGuid(member.name())))
                                .map(member -> new Match(member, false)),
                        owner.members().stream()
                                .filter(member -> !stored.guid().isEmpty()
                                        && stored.guid().equals(member.guid()))
                                .map(member -> new Match(member, true)))
                .flatMap(matches -> matches)
                .findFirst()
                .orElse(null);
    }

    /** Why the game wouldn't keep a version in a property, as a clause; null if it would, or Dendro can't tell. */
    public @Nullable String versionFault(String property) {
        PropertyLayout declared = layout == null ? null : layout.member(property);
        if (layout == null || property.isEmpty() || (declared == null && !layout.isWhole())) {
            return null;
        }
        if (declared == null) {
            return "the version property " + property + " is not a variable of " + layout.type();
        }
        return declared.type().isInteger() || declared.type().equals(PropertyType.UNKNOWN)
                ? null
                : "the version property " + property + " has the type " + declared.type() + ", which is no integer";
    }

    /** Whether a stored type is a declared one, perhaps under a former name. */
    public boolean isSame(PropertyType stored, PropertyType declared) {
        if (stored.isContainer() && stored.is(declared.name())) {
            return IntStream.range(
                            0,
                            Math.min(
                                    stored.arguments().size(),
                                    declared.arguments().size()))
                    .allMatch(i -> isSame(stored.argument(i), declared.argument(i)));
        }
        if (declared.equals(PropertyType.UNKNOWN) || stored.mayBe(declared)) {
            return true;
        }
        if (stored.isEnum() && declared.isEnum()) {
            return stored.subject().isEmpty()
                    || Stream.concat(Stream.of(stored.subject()), redirects.ofType(stored.subject()))
                            .anyMatch(declared.subject()::equalsIgnoreCase);
        }
        boolean sameGuid = !stored.structGuid().isEmpty() && stored.structGuid().equals(declared.structGuid());
        return stored.is("StructProperty")
                && declared.is("StructProperty")
                && (sameGuid || redirects.ofType(stored.subject()).anyMatch(declared.subject()::equalsIgnoreCase));
    }
}
