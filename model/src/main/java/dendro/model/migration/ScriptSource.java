package dendro.model.migration;

import dendro.model.schema.Step;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.VariableDeclaration;

/**
 * Inside a loop, Rhino gives a {@code const} its first value for good, and a bare {@code let x;} the value of the
 * round before. Either would silently corrupt a save. So every {@code const} becomes a {@code let}, and every bare
 * {@code let} gets {@code undefined}. Line numbers stay as they were.
 */
final class ScriptSource {
    private static final Pattern CONST = Pattern.compile("(?<![\\w$.])const(?=\\s*[\\[{]|\\s+[\\p{L}_$])");
    private static final String LET = "let  ";

    private ScriptSource() {}

    static String mended(Step.Script script, Context context) {
        String source = script.source();
        // Only the parser can tell a declaration from the same word in a string, a comment or a regular expression.
        CompilerEnvirons environment = new CompilerEnvirons();
        environment.initFromContext(context);
        StringBuilder mended = new StringBuilder(source);
        NavigableSet<Integer> bare = new TreeSet<>();
        new Parser(environment)
                .parse(CONST.matcher(source).replaceAll(LET), script.file(), 1)
                .visit(node -> {
                    if (node instanceof VariableDeclaration declaration && declaration.isLet()) {
                        int start = declaration.getAbsolutePosition();
                        if (source.startsWith("const", start)) {
                            mended.replace(start, start + LET.length(), LET);
                        }
                        declaration.getVariables().stream()
                                .filter(variable -> variable.getInitializer() == null
                                        && !(declaration.getParent() instanceof ForInLoop loop
                                                && loop.getIterator() == declaration))
                                .forEach(variable ->
                                        bare.add(variable.getTarget().getAbsolutePosition()
                                                + variable.getTarget().getLength()));
                    }
                    return true;
                });
        bare.descendingSet().forEach(end -> mended.insert(end, "=undefined"));
        return mended.toString();
    }
}
