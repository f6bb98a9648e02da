package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.file.FileBytes;
import dendro.model.json.Encoding;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a project's {@code Default*.ini} files say about its classes. */
final class GameConfig {
    private static final Pattern GAME_MODE = Pattern.compile("(?m)^\\s*GlobalDefaultGameMode\\s*=\\s*\"?([^\"\\s]+)");
    private static final Pattern REDIRECT = Pattern.compile(
            "(?m)^\\s*\\+(?:Class|Struct|Enum|ActiveClass)Redirects\\s*=.*?Old(?:Class)?Name\\s*=\\s*\"([^\"]+)\".*?New(?:Class)?Name\\s*=\\s*\"([^\"]+)\"");

    private final Map<String, String> redirects = new HashMap<>();
    private final CoreRedirects renames = new CoreRedirects();
    private String gameMode = "None";

    GameConfig(List<GameFiles.Entry> files, Consumer<String> notes) {
        for (GameFiles.Entry file : files) {
            try {
                String text = Encoding.text(FileBytes.read(file.path()));
                REDIRECT.matcher(text)
                        .results()
                        .forEach(found -> redirects.put(lastName(found.group(1)), lastName(found.group(2))));
                renames.read(text);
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

    static String lastName(String path) {
        return path.substring(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')) + 1);
    }

    CoreRedirects renames() {
        return renames;
    }
}
