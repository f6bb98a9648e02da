package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of an Unreal project that Dendro reads, as they were at one moment. */
record GameFiles(List<Entry> code, List<Entry> assets, List<Entry> configs, List<String> failures) {
    static final GameFiles NONE = new GameFiles(List.of(), List.of(), List.of(), List.of());

    private static final List<String> PARTS = List.of("Source", "Content", "Plugins", "Config");

    /** Build output, which holds no declarations of the game's, or copies of them. */
    private static final Set<String> OUTPUT = Set.of("Intermediate", "Binaries", "DerivedDataCache", "Saved");

    /** The actors of large levels, one to a file. */
    private static final Set<String> LEVELS = Set.of("__ExternalActors__", "__ExternalObjects__");

    private static final Pattern CODE =
            Pattern.compile("(?i)(?!.*\\.(generated\\.h|gen\\.cpp)$).*\\.(h|hh|hpp|hxx|cpp|cc|cxx)");

    /** @param name relative to the project's folder, with forward slashes */
    record Entry(Path path, String name, FileTime modified, long size) {
        boolean isHeader() {
            return !name.regionMatches(true, name.lastIndexOf('.'), ".c", 0, 2);
        }

        /** As the editor calls an asset: {@code /Game/Items/S_Item}, or {@code /MyPlugin/S_Item}. */
        String packageName() {
            String path = "/" + name.substring(0, name.lastIndexOf('.'));
            int content = path.indexOf("/Content/");
            return content < 0
                    ? path
                    : (content == 0 ? "/Game" : path.substring(path.lastIndexOf('/', content - 1), content))
                            + path.substring(content + "/Content".length());
        }
    }

    /** A folder that has none of a project's parts is read whole. */
    static GameFiles ofProject(Path root) {
        List<Path> parts =
                PARTS.stream().map(root::resolve).filter(Files::isDirectory).toList();
        return of(
                root,
                parts.isEmpty()
                        ? List.of(root)
                        : Stream.concat(parts.stream(), otherPlugins(root)).toList());
    }

    /** The C++ in any folder of a project, which spares the walk through its assets. */
    static List<Entry> codeUnder(Path root) {
        List<Path> parts = Files.isDirectory(root) ? Folders.children(root) : List.of(root);
        return of(
                        root,
                        parts.stream()
                                .filter(part -> !Folders.name(part).matches("\\..*|Content")
                                        && !OUTPUT.contains(Folders.name(part))
                                        && (Files.isDirectory(part)
                                                || CODE.matcher(Folders.name(part))
                                                        .matches()))
                                .toList())
                .code;
    }

    /** @param path a folder, or one file */
    static GameFiles under(Path path) {
        return of(path, List.of(path));
    }

    private static GameFiles of(Path root, List<Path> folders) {
        GameFiles files = new GameFiles(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Path> visited = new HashSet<>();
        folders.forEach(folder -> files.walk(root, folder, visited));
        Stream.of(files.code, files.assets, files.configs)
                .forEach(list -> list.sort(Comparator.comparing(Entry::name)));
        return files;
    }

    private static Stream<Path> otherPlugins(Path root) {
        return Folders.children(root).stream()
                .filter(GameFolder::isProjectFile)
                .flatMap(file -> JsonPath.of("AdditionalPluginDirectories")
                                        .get(Document.read(file).root())
                                instanceof JsonArray listed
                        ? listed.elements().stream()
                        : Stream.<Json>empty())
                .filter(JsonString.class::isInstance)
                .map(folder -> root.resolve(
                                Folders.typed(((JsonString) folder).value().replace('\\', '/')))
                        .normalize())
                .filter(Files::isDirectory);
    }

    private void walk(Path root, Path start, Set<Path> visited) {
        try {
            Files.walkFileTree(
                    start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
                                throws IOException {
                            String name = Folders.name(folder);
                            boolean skipped = name.startsWith(".")
                                    || LEVELS.contains(name)
                                    || (OUTPUT.contains(name) && !("/" + relative(root, folder)).contains("/Content/"));
                            // A linked plugin is read, but only once.
                            return (skipped && !folder.equals(start)) || !visited.add(folder.toRealPath())
                                    ? FileVisitResult.SKIP_SUBTREE
                                    : FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            List<Entry> list = listFor(Folders.name(file), file.equals(start));
                            if (list != null) {
                                list.add(new Entry(
                                        file, relative(root, file), attributes.lastModifiedTime(), attributes.size()));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException e) {
                            if (!(e instanceof FileSystemLoopException) && !(e instanceof NoSuchFileException)) {
                                fail(file, e);
                            }
                            return FileVisitResult.CONTINUE;
                        }
                    });
        } catch (IOException e) {
            fail(start, e);
        }
    }

    private @Nullable List<Entry> listFor(String name, boolean askedFor) {
        if (name.startsWith(".")) {
            return null;
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".uasset")) {
            return assets;
        }
        if (name.startsWith("Default") && name.endsWith(".ini")) {
            return configs;
        }
        return askedFor || CODE.matcher(name).matches() ? code : null;
    }

    private void fail(Path file, IOException e) {
        failures.add(DendroException.of("read", file, e).getMessage() + ". Its declarations were left out.");
    }

    private static String relative(Path root, Path file) {
        return file.equals(root)
                ? Folders.name(file)
                : root.relativize(file).toString().replace('\\', '/');
    }
}
