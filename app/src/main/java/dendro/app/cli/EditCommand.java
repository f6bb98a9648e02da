package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.bulk.BulkEdit;
import dendro.model.json.Json;
import dendro.model.json.JsonSyntaxException;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.workspace.Bulk;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that makes one edit: to one save as it is stored, or to all that a filter or a list names. */
abstract class EditCommand extends WritingCommand {
    @Parameters(index = "1..*", arity = "1..*", paramLabel = "ARGUMENT", hidden = true)
    private List<String> words = new ArrayList<>();

    @Option(
            names = "--where",
            paramLabel = "EXPR",
            description = "Instead of KEY: edits every save that matches the filter, in one push.")
    private @Nullable Filter filter;

    @Mixin
    private FilterFile filterFile = new FilterFile();

    @Option(
            names = "--ids",
            paramLabel = "FILE",
            description = "Instead of KEY: edits the saves listed in this file by key or character id, in one push.")
    private @Nullable Path ids;

    @Option(
            names = "--migrate",
            description =
                    "With --where or --ids, migrates an outdated field in the same write, instead of refusing the edit.")
    private boolean migrate;

    /** What follows KEY, as the help calls it. */
    abstract List<String> labels();

    /** @throws DendroException if the arguments make no edit */
    abstract BulkEdit edit(List<String> arguments, Terminal terminal);

    /** The last argument, if it comes from a file instead of the command line. */
    @Nullable
    String valueFromFile(Terminal terminal) {
        return null;
    }

    @Override
    final int write(Workspace workspace, Terminal terminal) {
        filter = filterFile.or(filter, terminal);
        String value = valueFromFile(terminal);
        if (value != null) {
            words.add(value);
        }
        boolean many = filter != null || ids != null;
        if (words.size() != labels().size() + (many ? 0 : 1)) {
            throw new Unusable("Give SOURCE, then " + (many ? "" : "KEY or --where, then ")
                    + String.join(" and ", labels()) + (many ? "; leave out KEY when you use --where or --ids" : "")
                    + (value == null ? "" : "; leave out JSON when you use --value-file"));
        } else if (filter != null && filter.toString().isEmpty()) {
            throw new Unusable("--where is empty. To edit every character, write --where 'kind = character'");
        } else if (migrate && !many) {
            throw new Unusable(
                    "--migrate needs --where or --ids. With KEY, the edit changes the stored value without migrating it");
        }
        BulkEdit edit = Unusable.unless(() -> edit(words.subList(many ? 0 : 1, words.size()), terminal))
                .withMigration(migrate);
        if (!many) {
            return editOne(workspace, terminal, workspace.find(words.get(0)), edit.label(), edit::applyTo);
        }
        editMany(workspace, terminal, edit);
        return finish(terminal);
    }

    private void editMany(Workspace workspace, Terminal terminal, BulkEdit edit) {
        Filter chosen = requireNonNullElse(filter, Filter.ALL);
        Path list = ids;
        if (list == null) {
            workspace
                    .bulk()
                    .run(
                            chosen,
                            edit,
                            options(edit.label() + " where " + chosen),
                            printer(terminal),
                            terminal.progress());
        } else {
            workspace
                    .bulk()
                    .run(
                            listed(workspace, list, terminal),
                            chosen,
                            edit,
                            options(edit.label()),
                            printer(terminal),
                            terminal.progress());
        }
    }

    /** @throws DendroException if a line of the file names no save */
    static List<Key> listed(Workspace workspace, Path list, Terminal terminal) {
        Bulk.Named named = workspace.bulk().named(terminal.input().read(list));
        if (!named.unknown().isEmpty()) {
            throw new DendroException("Nothing was changed, since " + list + " has "
                    + Words.count(named.unknown().size(), "line") + " with no matching save: "
                    + named.unknown().stream().limit(10).collect(Collectors.joining(", ")));
        }
        return named.keys();
    }

    /** @throws DendroException with a hint on quoting, if the text isn't JSON */
    static String json(String value) {
        try {
            Json.parse(value);
            return value;
        } catch (JsonSyntaxException e) {
            String hint = value.matches("[-+0-9., ]+")
                    ? "Write a number with a decimal point and no separators"
                    : "A string needs double quotes, as in \"Mage\". In a shell, write '\"Mage\"', or add --string";
            throw new DendroException("The value " + value + " is not JSON (" + e.getMessage() + "). " + hint, e);
        }
    }
}
