package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.edit.Edit;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "set",
        description = "Sets a value.",
        footer = "%nExample: dendro set . character/000 metadata.gold 900 --apply")
@SuppressWarnings("NullAway.Init")
final class SetValue extends EditCommand {
    @Parameters(index = "2", paramLabel = "PATH", description = "The value's path, such as metadata.gold.")
    private JsonPath path;

    @Parameters(index = "3", paramLabel = "JSON", description = "The new value. A string needs its double quotes.")
    private String value;

    @Option(names = "--string", description = "Takes the value as plain text, for shells that eat quotes.")
    private boolean string;

    @Override
    Edit edit() {
        try {
            return Edit.set(path, string ? new JsonString(value) : Json.parse(value));
        } catch (JsonSyntaxException e) {
            String hint = value.matches("[-+0-9., ]+")
                    ? "Write a number with a decimal point and no separators"
                    : "A string needs double quotes that reach Dendro, as in '\"Mage\"', or --string";
            throw new DendroException("The value " + value + " is not JSON (" + e.getMessage() + "). " + hint, e);
        }
    }
}
