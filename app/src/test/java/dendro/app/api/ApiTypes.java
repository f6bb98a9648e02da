package dendro.app.api;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dendro.model.Internal;
import java.lang.reflect.Member;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The types of {@code model} that users can name and that aren't {@link Internal}, which reflection can't see. */
final class ApiTypes {
    private static final Pattern TYPE_NAME = Pattern.compile("dendro\\.model(\\.[a-z]+)*\\.[A-Z][\\w$]*");

    private final Map<String, Class<?>> types = new TreeMap<>();
    private final Set<Object> internalMembers = new HashSet<>();

    ApiTypes() {
        for (JavaClass type : new ClassFileImporter()
                .importUrl(Internal.class.getProtectionDomain().getCodeSource().getLocation())) {
            if (isApi(type)) {
                types.put(type.getName(), type.reflect());
            }
            for (JavaMember member : type.getMembers()) {
                if (member.isAnnotatedWith(Internal.class)) {
                    internalMembers.add(member.reflect());
                }
            }
        }
    }

    List<Class<?>> all() {
        return List.copyOf(types.values());
    }

    boolean isInternal(Member member) {
        return internalMembers.contains(member);
    }

    /** Whether a signature names one of Dendro's types that is not API, and so can't be API itself. */
    boolean namesHiddenType(String signature) {
        return TYPE_NAME.matcher(signature).results().anyMatch(name -> !types.containsKey(name.group()));
    }

    private static boolean isApi(JavaClass type) {
        Set<JavaModifier> modifiers = type.getModifiers();
        return (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED))
                && !type.isAnnotatedWith(Internal.class)
                && !type.getPackage().isAnnotatedWith(Internal.class)
                && type.getEnclosingClass().map(ApiTypes::isApi).orElse(true);
    }
}
