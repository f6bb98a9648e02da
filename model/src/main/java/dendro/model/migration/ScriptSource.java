package dendro.model.migration;

import dendro.model.schema.Step;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.ast.VariableDeclaration;

/**
 * Rhino gives a {@code const} inside a loop its first value for good, which would silently corrupt a save. So every
 * {@code const} becomes a {@code let} of the same width, and lines and columns stay as they were.
 */
final class ScriptSource {
    private static final Pattern CONST = Pattern.compile("(?<![\\w$.])const(?=\\s*[\\[{]|\\s+[\\p{L}_$])");
    private static final String LET = "let  ";

    private ScriptSource() {}

    static String mended(Step.Script script, Context context) {
        String source = script.source();
        Set<Integer> candidates =
                CONST.matcher(source).results().map(MatchResult::start).collect(Collectors.toSet());
        if (candidates.isEmpty()) {
            return source;
        }
        // Only the parser can tell a declaration from the same word in a string, a comment or a regular expression.
        CompilerEnvirons environment = new CompilerEnvirons();
        environment.initFromContext(context);
        StringBuilder mended = new StringBuilder(source);
        new Parser(environment)
                .parse(CONST.matcher(source).replaceAll(LET), script.file(), 1)
                .visit(node -> {
                    if (node instanceof VariableDeclaration && candidates.contains(node.getAbsolutePosition())) {
                        mended.replace(node.getAbsolutePosition(), node.getAbsolutePosition() + LET.length(), LET);
                    }
                    return true;
                });
        return mended.toString();
    }
}
