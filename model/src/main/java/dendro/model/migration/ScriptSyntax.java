package dendro.model.migration;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.Statement;
import com.oracle.js.parser.ir.VarNode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the outline of scripts without running them. */
public final class ScriptSyntax {
    /** Group 1 is a string literal, which stays. */
    private static final Pattern LAYOUT =
            Pattern.compile("((['\"`])(?:\\\\.|(?!\\2).)*+\\2)|//[^\\r\\n]*|/\\*.*?\\*/|[\\s;]+", Pattern.DOTALL);

    private ScriptSyntax() {}

    /** Whether a later version of a script still has all of the earlier one, apart from its {@code revert}. */
    public static boolean migratesAlike(String earlier, String later) {
        try {
            return statements(later).containsAll(statements(earlier));
        } catch (ParserException notComparable) {
            return false;
        }
    }

    /** @throws ParserException if it has a syntax error */
    static FunctionNode parse(String script) {
        ScriptEnvironment language = ScriptEnvironment.builder()
                .ecmaScriptVersion(ScriptEnvironment.ES_STAGING)
                .annexB(true)
                .allowBigInt(true)
                .classFields(true)
                .privateFieldsIn(true)
                .build();
        return new Parser(language, Source.sourceFor("script", script), new ErrorManager.ThrowErrorManager()).parse();
    }

    /** The text of each top-level statement but {@code revert}, without comments, white space and semicolons. */
    private static List<String> statements(String script) {
        String text = script.replaceFirst("^#!", "//");
        List<String> statements = new ArrayList<>();
        for (Statement statement : parse(text).getBody().getStatements()) {
            String source = text.substring(statement.getStart(), statement.getFinish());
            if (statement instanceof VarNode variable) {
                if (variable.getName().getName().equals("revert")) {
                    continue;
                } else if (variable.getInit() instanceof FunctionNode function) {
                    source = variable.getName().getName() + "="
                            + text.substring(function.getStart(), function.getFinish());
                }
            }
            statements.add(LAYOUT.matcher(source).replaceAll("$1"));
        }
        return statements;
    }
}
