package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.file.TextFiles;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/** A part of the backend's configuration, from YAML or JSON. {@code db-file} and {@code dbFile} are the same key. */
final class ConfigTree {
    static final long MOST_BYTES = 2 << 20;

    private static final int MOST_ALIASES = 10_000;

    private final @Nullable Object node;

    private ConfigTree(@Nullable Object node) {
        this.node = node;
    }

    /** A parser's own message quotes the text, which has secrets. So only the place is told. */
    @SuppressWarnings("UnusedException")
    static ConfigTree read(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new DendroException(file + " is larger than 2 MiB, so it isn't the backend's configuration");
            }
            String text = TextFiles.read(file);
            LoadSettings settings = LoadSettings.builder()
                    .setMaxAliasesForCollections(MOST_ALIASES)
                    .build();
            return new ConfigTree(
                    text.stripLeading().startsWith("{")
                            ? Json.parse(text)
                            : new Compose(settings).composeString(text).orElse(null));
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        } catch (JsonSyntaxException e) {
            throw new DendroException(file + " is not valid JSON at " + e.position());
        } catch (MarkedYamlEngineException e) {
            throw new DendroException(file + " is not valid YAML"
                    + e.getProblemMark()
                            .map(mark -> " at line " + (mark.getLine() + 1))
                            .orElse(""));
        } catch (YamlEngineException | StackOverflowError e) {
            throw new DendroException(file + " is neither YAML nor JSON");
        }
    }

    /** By their keys as they are written. None unless this is a mapping. */
    Map<String, ConfigTree> children() {
        Map<String, ConfigTree> children = new LinkedHashMap<>();
        if (node instanceof JsonObject object) {
            object.toMap().forEach((key, value) -> children.put(key, new ConfigTree(value)));
        } else if (node instanceof MappingNode mapping) {
            mapping.getValue()
                    .forEach(pair -> children.put(
                            new ConfigTree(pair.getKeyNode()).text(), new ConfigTree(pair.getValueNode())));
        }
        return children;
    }

    /** @param path keys with dots between them. What isn't there is empty. */
    ConfigTree at(String path) {
        ConfigTree part = this;
        for (String key : path.split("\\.", -1)) {
            part = part.children().entrySet().stream()
                    .filter(child -> child.getKey().replaceAll("[-\\h]", "").equalsIgnoreCase(key.replace("-", "")))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(new ConfigTree(null));
        }
        return part;
    }

    boolean isEmpty() {
        return children().isEmpty();
    }

    /** A value exactly as it is written, so that a password such as 0123 stays one. Empty for null, or if it isn't there. */
    String text(String path) {
        return at(path).text();
    }

    /** Whether a value is this truth value, in any letter case. One that isn't there is neither. */
    boolean is(String path, boolean truth) {
        return text(path).replaceAll("\\h", "").equalsIgnoreCase(Boolean.toString(truth));
    }

    private String text() {
        if (node instanceof ScalarNode scalar) {
            return scalar.isPlain() && scalar.getValue().matches("null|~") ? "" : scalar.getValue();
        }
        if (node instanceof JsonString string) {
            return string.value();
        }
        return node instanceof Json value
                        && !value.isContainer()
                        && !value.toString().equals("null")
                ? value.toString()
                : "";
    }
}
