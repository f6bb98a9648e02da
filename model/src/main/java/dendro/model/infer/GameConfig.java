package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.file.TextFiles;
import dendro.model.schema.SaveClass;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a project's {@code Default*.ini} files say about its classes. */
final class GameConfig implements SaveClass.Redirects {
    private static final Pattern GAME_MODE = Pattern.compile("(?m)^\\s*GlobalDefaultGameMode\\s*=\\s*\"?([^\"\\s]+)");
    private static final Pattern REDIRECT = Pattern.compile(
            "(?m)^\\s*\\+(?:Class|Struct|Enum|ActiveClass)Redirects\\s*=.*?Old(?:Class)?Name\\s*=\\s*\"([^\"]+)\".*?New(?:Class)?Name\\s*=\\s*\"([^\"]+)\"");

    private static final Pattern PACKAGE_REDIRECT = Pattern.compile(
            "(?m)^\\s*\\+PackageRedirects\\s*=.*?OldName\\s*=\\s*\"([^\"]+)\".*?NewName\\s*=\\s*\"([^\"]+)\"");

    private final Map<String, String> redirects = new HashMap<>();
    private final Map<String, String> paths = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final CoreRedirects renames = new CoreRedirects();
    private String gameMode = "None";

    GameConfig(List<GameFiles.Entry> files, Consumer<String> notes) {
        for (GameFiles.Entry file : files) {
            try {
                String text = TextFiles.read(file.path());
                REDIRECT.matcher(text)
                        .results()
                        .forEach(found -> redirects.put(lastName(found.group(1)), lastName(found.group(2))));
                renames.read(text);
                Stream.of(REDIRECT, PACKAGE_REDIRECT)
                        .flatMap(lines -> lines.matcher(text).results())
                        .forEach(found -> paths.put(found.group(1), found.group(2)));
                GAME_MODE.matcher(text).results().forEach(found -> gameMode = found.group(1));
            } catch (IOException e) {
                notes.accept(DendroException.of("read", file.path(), e).getMessage() + ".");
            }
        }
    }

    /** The path of the default game mode's class. */
    String gameMode() {
        return gameMode;
    }

    /** The names that a C++ type of an asset may have now, without their prefix: its own, and then the one it was renamed to. */
    Stream<String> namesOf(String path) {
        return Stream.iterate(lastName(path), Objects::nonNull, redirects::get).limit(redirects.size() + 1L);
    }

    /** A class's, struct's or enum's path after every redirect of it or of its package. */
    String currentPath(String path) {
        String now = path;
        for (int left = paths.size(); left > 0; left--) {
            String owner = now.replaceFirst("\\..*", "");
            String renamed = paths.getOrDefault(now, paths.get(lastName(now)));
            if (renamed != null) {
                now = renamed.startsWith("/") ? renamed : owner + "." + renamed;
            } else if (paths.containsKey(owner)) {
                now = paths.get(owner) + now.substring(owner.length());
            }
        }
        return now;
    }

    @Override
    public Stream<String> ofMember(String owner, String name) {
        return renames.members(owner, name);
    }

    @Override
    public Stream<String> ofType(String name) {
        return namesOf(name).skip(1);
    }

    @Override
    public Stream<String> ofValue(String type, String name) {
        return Stream.ofNullable(renames.value(type, name));
    }

    static String lastName(String path) {
        return path.substring(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1);
    }

    CoreRedirects renames() {
        return renames;
    }
}
