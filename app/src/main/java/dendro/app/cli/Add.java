package dendro.app.cli;

import dendro.model.edit.Edit;
import dendro.model.json.JsonPath;
import java.math.BigDecimal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description = "Adds to a number. It lands on the latest value, even if the game saves meanwhile.",
        footer = "%nExample: dendro add . character/000 metadata.gold 500 --apply")
@SuppressWarnings("NullAway.Init")
final class Add extends EditCommand {
    @Parameters(index = "2", paramLabel = "PATH", description = "The number's path, such as metadata.gold.")
    private JsonPath path;

    @Parameters(index = "3", paramLabel = "NUMBER", description = "The amount, which may be negative.")
    private BigDecimal amount;

    @Override
    Edit edit() {
        return Edit.add(path, amount);
    }
}
