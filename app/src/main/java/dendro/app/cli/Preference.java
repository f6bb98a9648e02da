package dendro.app.cli;

import dendro.model.json.Clash;
import dendro.model.push.PushOptions;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The option of the commands that can resolve all their conflicts at once. */
final class Preference {
    @Option(
            names = "--prefer",
            paramLabel = "mine|theirs",
            converter = SideName.class,
            description = "Resolves every conflict: theirs keeps the value that is stored now, and mine overwrites it.")
    private Clash.@Nullable Side side;

    boolean isGiven() {
        return side != null;
    }

    PushOptions applyTo(PushOptions options) {
        return options.withPreference(side);
    }

    static final class SideName implements CommandLine.ITypeConverter<Clash.Side> {
        @Override
        public Clash.Side convert(String name) {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "mine" -> Clash.Side.MINE;
                case "theirs" -> Clash.Side.THEIRS;
                default -> throw new CommandLine.TypeConversionException("use mine or theirs");
            };
        }
    }
}
