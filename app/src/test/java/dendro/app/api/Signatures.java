package dendro.app.api;

import dendro.model.workspace.Source;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The API as lines of {@code type: signature}. The released lines are compared with these as text, so their form must
 * stay as it is.
 */
record Signatures(ApiTypes api) {
    /** Every type has these, whether or not it overrides them. */
    private static final List<String> OF_OBJECT = List.of("equals(java.lang.Object)", "hashCode()", "toString()");

    List<String> lines() {
        return api.all().stream()
                .flatMap(type -> of(type).map(signature -> type.getName() + ": " + signature))
                .map(line -> line.replace("dendro.model.", ""))
                .toList();
    }

    private Stream<String> of(Class<?> type) {
        Stream<String> supertypes = supertypes(type).map(each -> "is a " + each.getTypeName());
        Stream<String> members = members(type).map(member -> signature(type, member));
        return Stream.concat(
                declaration(type),
                Stream.concat(supertypes, members)
                        .filter(signature -> !api.namesHiddenType(signature))
                        .distinct()
                        .sorted());
    }

    private static Stream<String> declaration(Class<?> type) {
        if (type.isEnum()) {
            // A new constant with a body would change its modifiers.
            return Stream.of("enum");
        }
        String declared = type.toGenericString().replace("sealed ", "").replace(" " + type.getName(), "");
        if (type.isSealed()) {
            return Stream.of("sealed " + declared);
        }
        if (!Modifier.isAbstract(type.getModifiers()) || type.isAnnotation()) {
            return Stream.of(declared);
        }
        // One line for all, so that it changes when users would have to implement one more, even an internal one.
        return Stream.of(
                declared,
                Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getDeclaredMethods()))
                        .filter(method -> Modifier.isAbstract(method.getModifiers()))
                        .map(Signatures::call)
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", ", "users implement [", "]")));
    }

    private static Stream<Type> supertypes(Class<?> type) {
        Stream<Type> direct =
                Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()));
        // The supertypes of Java's own types differ between its versions.
        Stream<Type> inherited = parents(type).filter(Signatures::isDendros).flatMap(Signatures::supertypes);
        return Stream.concat(direct, inherited)
                .filter(each -> !each.getTypeName().matches("java\\.lang\\.(Object|Record|Enum<.*)"));
    }

    /** Its own, and those that it inherits from a type which has no lines itself. */
    private Stream<Member> members(Class<?> type) {
        Stream<Member> inherited = Stream.<Member[]>of(type.getMethods(), type.getFields())
                .flatMap(Stream::of)
                .filter(member -> api.namesHiddenType(member.getDeclaringClass().getName()));
        Stream<Member> own = Stream.<Member[]>of(
                        type.getDeclaredMethods(), type.getDeclaredFields(), type.getDeclaredConstructors())
                .flatMap(Stream::of);
        return Stream.concat(own, inherited).filter(member -> isApi(type, member));
    }

    private boolean isApi(Class<?> type, Member member) {
        if (member instanceof Constructor<?> && type.isRecord() && !Source.class.isAssignableFrom(type)) {
            return false;
        }
        if (member instanceof Method method && OF_OBJECT.contains(call(method))) {
            return false;
        }
        return (Modifier.isPublic(member.getModifiers()) || Modifier.isProtected(member.getModifiers()))
                && !member.isSynthetic()
                && !api.isInternal(member);
    }

    private static String signature(Class<?> type, Member member) {
        String text = member instanceof Field field ? field.toGenericString() : ((Executable) member).toGenericString();
        String owner = member.getDeclaringClass().getName();
        String unseenByUsers = type.isEnum() ? "synchronized|abstract" : "synchronized|volatile|transient";
        return text.replace(owner + "." + member.getName(), member.getName())
                .replace(owner + "(", "new(")
                .replaceAll("\\b(" + unseenByUsers + ") ", "");
    }

    private static String call(Method method) {
        return Stream.of(method.getParameterTypes())
                .map(Class::getTypeName)
                .collect(Collectors.joining(",", method.getName() + "(", ")"));
    }

    private static Stream<Class<?>> parents(Class<?> type) {
        return Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()));
    }

    private static boolean isDendros(Class<?> type) {
        return type.getName().startsWith("dendro.");
    }
}
