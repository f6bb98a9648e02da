package dendro.model.generate;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.file.Folders;
import dendro.model.file.Resources;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameField;
import dendro.model.json.JsonPath;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's migration functions for a project's steps, and the files that hold them. Making one writes nothing. */
@Internal
public final class Generation {
    private static final String STEPS_HEADER = "DendroSteps.h";
    private static final Pattern INCLUDE_ROOT = Pattern.compile("^(.*/)?(?:Public|Classes|Private)/(.*)$");

    private final GameCode game;
    private final GameSources sources;
    private final List<MigrationFunction> functions = new ArrayList<>();
    private final List<GeneratedFile> files = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** @param out the folder for every file; null to keep each where it is, or to put it with its class's other code */
    public Generation(GameCode game, Project project, @Nullable Path out) {
        this(game, new GameSources(game.root()), project, out);
    }

    private Generation(GameCode game, GameSources sources, Project project, @Nullable Path out) {
        this.game = game;
        this.sources = sources;
        project.fields().stream()
                .filter(field -> field.enabled() && !field.stepsFrom(0).isEmpty())
                .forEach(this::addFunctions);
        if (!project.worldSteps().isEmpty()) {
            notes.add("The game has no function for world migrations. Only Dendro runs them.");
        }
        addFiles(out);
    }

    /** The game's generated files that no longer match the steps. */
    public static List<GeneratedFile> outdated(GameCode game, Project project) {
        GameSources sources = new GameSources(game.root());
        return sources.generated().isEmpty()
                ? List.of()
                : new Generation(game, sources, project, null)
                        .files.stream().filter(GeneratedFile::isOutdated).toList();
    }

    public List<MigrationFunction> functions() {
        return List.copyOf(functions);
    }

    public List<GeneratedFile> files() {
        return List.copyOf(files);
    }

    /** The files that would have to change, but that someone has edited. */
    public List<GeneratedFile> blocked() {
        return files.stream()
                .filter(file -> file.state() == GeneratedFile.State.EDITED_AND_OUTDATED)
                .toList();
    }

    public void write() {
        files.forEach(GeneratedFile::write);
    }

    /** What is left for a person to do or know. */
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        blocked()
                .forEach(
                        file -> all.add(
                                file.path()
                                        + " was edited by hand, so it isn't overwritten. Move your edits to a file of your own, delete this one, and generate again."));
        return all;
    }

    /** Each function with its steps, and then the declarations to add. */
    public List<String> describe() {
        List<String> lines = new ArrayList<>();
        functions.forEach(function -> lines.addAll(function.describe()));
        byOwner(function -> function.declarationToAdd() != null).forEach((owner, missing) -> {
            lines.add("");
            lines.add("Add to " + owner + " in "
                    + missing.get(0).variable().place().file() + ", with \"class USIOJsonObject;\" above the class:");
            missing.forEach(function -> lines.add("  " + function.declarationToAdd()));
        });
        return lines;
    }

    private void addFunctions(FieldSpec field) {
        List<GameField> variables = game.fields().of(field.name()).stream()
                .filter(each -> each.enabled() && each.struct() != null && each.noVariable() == null)
                .toList();
        if (variables.isEmpty()) {
            notes.add("No variable for " + field.name() + " was found in the game, so nothing is generated for it.");
        }
        for (GameField variable : variables) {
            String owner = variable.place().line() == 0 ? variable.actor() : sources.owner(variable);
            for (int to : field.stepsFrom(0).stream().map(Step::to).distinct().toList()) {
                if (functions.stream()
                        .noneMatch(known -> known.owner().equals(owner)
                                && known.variable().variable().equals(variable.variable())
                                && known.to() == to)) {
                    MigrationFunction function = function(field, variable, owner, to);
                    functions.add(function);
                    noteRisks(function);
                }
            }
        }
    }

    private void noteRisks(MigrationFunction function) {
        GameField variable = function.variable();
        if (function.state() == MigrationFunction.State.NOT_POSSIBLE
                && hooks(variable).anyMatch(hook -> hook.name().equalsIgnoreCase(function.name()))) {
            notes.add(
                    function.name()
                            + " is declared, but it can't be generated and nothing else defines it. Write it by hand, or remove its declaration.");
        }
        for (int from = 0; function.state() == MigrationFunction.State.GENERATED && from < function.to() - 1; from++) {
            String earlier = variable.variable() + "_Migrate_v" + from;
            if (isWrittenByHand(variable, function.owner(), earlier)) {
                notes.add(function.name()
                        + " takes the members that its steps change from the stored save. That undoes whatever your own "
                        + earlier + " did to those members. If both change one member, write " + function.name()
                        + " by hand.");
            }
        }
    }

    private static Stream<GameField.Hook> hooks(GameField variable) {
        return Objects.requireNonNullElse(variable.functions(), List.<GameField.Hook>of()).stream();
    }

    private boolean isWrittenByHand(GameField variable, String owner, String name) {
        return hooks(variable)
                        .anyMatch(hook -> hook.name().equalsIgnoreCase(name)
                                && hook.place().line() == 0)
                || (variable.place().line() != 0 && sources.defines(owner, variable.place(), name));
    }

    private MigrationFunction function(FieldSpec field, GameField variable, String owner, int to) {
        List<StepInGame> steps = field.stepsFrom(to - 1).stream()
                .filter(step -> step.to() == to)
                .map(step -> StepInGame.of(field, step))
                .toList();
        String name = variable.variable() + "_Migrate_v" + (to - 1);
        boolean inBlueprint = variable.place().line() == 0;
        boolean exists = isWrittenByHand(variable, owner, name);
        String obstacle = exists ? "" : obstacle(field, variable, steps);
        MigrationFunction.State state =
                inBlueprint ? MigrationFunction.State.BLUEPRINT : MigrationFunction.State.GENERATED;
        if (exists) {
            state = MigrationFunction.State.WRITTEN_BY_HAND;
        } else if (!obstacle.isEmpty() || steps.stream().anyMatch(step -> step.ability() == StepInGame.Ability.NO)) {
            state = MigrationFunction.State.NOT_POSSIBLE;
        }
        return new MigrationFunction(field, variable, owner, to, steps, state, obstacle);
    }

    /** A function starts from the stored save, so it can't know what an earlier script would have made of a value. */
    private String obstacle(FieldSpec field, GameField variable, List<StepInGame> steps) {
        Member inGame = Member.of("", game.typeSet().type(String.valueOf(variable.struct())));
        List<Step> due = field.stepsFrom(0);
        for (StepInGame each : steps) {
            JsonPath target = StepPaths.target(each.step().action());
            if (Member.of("", field.type()).at(target) != null && inGame.at(target) == null) {
                return "The game's struct has no " + target + ", which dendro.json has. Update one of them.";
            }
            JsonPath path = each.step().action().path();
            for (int i = due.indexOf(each.step()) - 1; i >= 0; i--) {
                Step earlier = due.get(i);
                path = StepPaths.before(earlier.action(), path);
                if (earlier.to() < each.step().to()
                        && !(each.step().action() instanceof Step.Remove)
                        && earlier.action() instanceof Step.Script script
                        && mentions(script, path)) {
                    return "Older saves get " + path + " from " + script.file()
                            + ", which the game can't run. Migrate the saves with Dendro, or write the function by hand.";
                }
            }
        }
        return "";
    }

    /** An array or a map is rebuilt whole, so its own name counts too. */
    private static boolean mentions(Step.Script script, JsonPath path) {
        String source = script.source().toLowerCase(Locale.ROOT);
        List<String> names = path.segments().stream()
                .filter(JsonPath.Name.class::isInstance)
                .map(segment -> ((JsonPath.Name) segment).name().toLowerCase(Locale.ROOT))
                .toList();
        return !names.isEmpty()
                && (path.hasWildcard()
                        ? names.stream().anyMatch(source::contains)
                        : source.contains(names.get(names.size() - 1)));
    }

    private void addFiles(@Nullable Path out) {
        Set<Path> folders = new LinkedHashSet<>();
        List<Path> unneeded = new ArrayList<>(out == null ? sources.generated() : List.of());
        byOwner(function -> function.state() == MigrationFunction.State.GENERATED)
                .forEach((owner, own) -> {
                    String header = own.get(0).variable().place().file();
                    Matcher module = INCLUDE_ROOT.matcher(header);
                    boolean inModule = module.matches();
                    String name = owner.replaceFirst("^[AU](?=\\p{Lu})", "") + GeneratedFile.SUFFIX;
                    Path beside = game.root()
                            .resolve(
                                    inModule
                                            ? Objects.requireNonNullElse(module.group(1), "") + "Private/"
                                                    + module.group(2)
                                            : header)
                            .resolveSibling(name);
                    Path file = out != null
                            ? out.resolve(name)
                            : unneeded.stream()
                                    .filter(each -> Folders.name(each).equals(name))
                                    .findFirst()
                                    .orElse(beside);
                    unneeded.remove(file);
                    folders.add(requireNonNull(file.toAbsolutePath().getParent()));
                    files.add(GeneratedFile.of(
                            file, CppFile.of(own, inModule ? module.group(2) : Folders.name(Path.of(header)), game)));
                });
        folders.forEach(folder -> files.add(GeneratedFile.of(
                folder.resolve(STEPS_HEADER),
                Resources.text(Generation.class, STEPS_HEADER).replace("\r\n", "\n"))));
        unneeded.forEach(file -> files.add(GeneratedFile.of(file, null)));
    }

    private Map<String, List<MigrationFunction>> byOwner(Predicate<MigrationFunction> wanted) {
        return functions.stream()
                .filter(wanted)
                .collect(Collectors.groupingBy(MigrationFunction::owner, LinkedHashMap::new, Collectors.toList()));
    }
}
