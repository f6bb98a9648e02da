package dendro.model.generate;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.file.TextFiles;
import dendro.model.infer.GameField;
import dendro.model.infer.GameFolder;
import dendro.model.infer.Place;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What generating needs to know of the game's C++ files: where a variable's class is, and which functions have a body. */
final class GameSources {
    private static final Pattern CLASS =
            Pattern.compile("(?m)^\\s*class\\s+(?:\\w+_API\\s+)?(\\w+)\\s*(?:final\\s*)?:");
    private static final Pattern DEFINITION =
            Pattern.compile("(?:\\b(\\w+)\\s*::\\s*)?\\b(\\w+_Migrate_v\\d+)\\s*\\([^()]*\\)\\s*(?:const\\s*)?\\{");

    private final Path root;
    private final List<Path> generated = new ArrayList<>();
    private final List<Path> written = new ArrayList<>();
    private @Nullable Set<String> definitions;

    GameSources(Path root) {
        this.root = root;
        GameFolder.code(root)
                .forEach(file -> (Folders.name(file).endsWith(GeneratedFile.SUFFIX) ? generated : written).add(file));
    }

    List<Path> generated() {
        return generated;
    }

    /** The class whose declaration holds the variable. */
    String owner(GameField variable) {
        String above = text(root.resolve(variable.place().file()))
                .lines()
                .limit(variable.place().line())
                .collect(Collectors.joining("\n"));
        return CLASS.matcher(above)
                .results()
                .map(found -> found.group(1))
                .reduce((first, second) -> second)
                .orElse(variable.actor());
    }

    /** Whether a file that isn't generated has the function's body. */
    boolean defines(String owner, Place header, String function) {
        if (definitions == null) {
            definitions = new HashSet<>();
            for (Path file : written) {
                String text;
                try {
                    text = TextFiles.read(file);
                } catch (IOException reportedByLint) {
                    continue;
                }
                for (MatchResult found : text.contains("_Migrate_v")
                        ? DEFINITION.matcher(text).results().toList()
                        : List.<MatchResult>of()) {
                    definitions.add(
                            Objects.requireNonNullElse(found.group(1), file.toString()) + "::" + found.group(2));
                }
            }
        }
        return definitions.contains(owner + "::" + function)
                || definitions.contains(root.resolve(header.file()) + "::" + function);
    }

    private static String text(Path file) {
        try {
            return TextFiles.read(file);
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }
}
