package dendro.model.generate;

import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.json.JsonPath;
import dendro.model.schema.Member;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of one class's generated functions. */
final class CppFile {
    private final GameCode game;
    private final StringBuilder text = new StringBuilder();
    private final Set<String> stepFunctions = new HashSet<>();

    private CppFile(GameCode game) {
        this.game = game;
    }

    /** @param header as an #include names it */
    static String of(List<MigrationFunction> functions, String header, GameCode game) {
        CppFile file = new CppFile(game);
        file.text.append("// The class needs these declarations, and \"class USIOJsonObject;\" above it:\n");
        functions.forEach(function -> file.text
                .append("//\tUFUNCTION() ")
                .append(function.signature(""))
                .append(";\n"));
        file.text.append("\n#include \"").append(header).append("\"\n\n#include \"DendroSteps.h\"\n");
        functions.forEach(file::add);
        return file.text.toString();
    }

    private void add(MigrationFunction function) {
        Map<Integer, List<String>> calls = new TreeMap<>();
        for (Step step : function.field().stepsFrom(0)) {
            String call = CppText.call(step.action());
            if (call != null && step.to() <= function.to()) {
                calls.computeIfAbsent(step.to(), unused -> new ArrayList<>()).add(call);
            }
        }
        List<JsonPath> touched = touched(function);
        List<String> body = new ArrayList<>();
        if (!touched.isEmpty()) {
            body.add("// Raw is the save as it is stored, which may be several versions old.");
            body.add("FDendroSteps Steps(Raw);");
            calls.forEach((to, statements) -> {
                String name = function.owner() + "_" + function.variable().variable() + "_StepsToV" + to;
                if (stepFunctions.add(name)) {
                    block(
                            "static void " + name + "(FDendroSteps& Steps)",
                            statements.stream()
                                    .map(call -> "Steps." + call + ";")
                                    .toList());
                }
                body.addAll(
                        to == function.to()
                                ? List.of(name + "(Steps);")
                                : List.of("if (Steps.Version() < " + to + ")", "{", "\t" + name + "(Steps);", "}"));
            });
            body.add(function.struct() + " Migrated;");
            body.add("if (Steps.Load(Migrated, {"
                    + touched.stream()
                            .map(path -> CppText.path(path.head(1)))
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + "}))");
            body.add("{");
            touched.stream()
                    .map(path -> member(function, path))
                    .distinct()
                    .forEach(member -> body.add("\tValue" + member + " = Migrated" + member + ";"));
            body.add("}");
        }
        body.add("Value" + member(function, JsonPath.of(SchemaVersion.KEY)) + " = " + function.to() + ";");
        body.add("return Value;");
        block(function.signature(function.owner() + "::"), body);
    }

    /** The values of today's struct that the version's steps change. Others keep what earlier functions gave them. */
    private static List<JsonPath> touched(MigrationFunction function) {
        return function.steps().stream()
                .map(each -> each.step().action())
                .flatMap(action -> Stream.of(action.path(), StepPaths.target(action)))
                .filter(path -> Member.of("", function.field().type()).at(path) != null)
                .distinct()
                .toList();
    }

    /** As in ".Vitals.Health". It ends at an array, a map or a struct of the engine's. */
    private String member(MigrationFunction function, JsonPath path) {
        StringBuilder names = new StringBuilder();
        DeclaredType type = game.declared(String.valueOf(function.variable().struct()));
        for (JsonPath.Segment segment : path.segments()) {
            DeclaredType.Part part = type != null && !type.isEngines() && segment instanceof JsonPath.Name key
                    ? type.member(key.name())
                    : null;
            if (part == null) {
                break;
            }
            names.append('.').append(part.declared());
            type = game.declared(part.type());
        }
        return names.toString();
    }

    private void block(String head, List<String> lines) {
        text.append('\n').append(head).append("\n{\n");
        lines.forEach(line -> text.append('\t').append(line).append('\n'));
        text.append("}\n");
    }
}
