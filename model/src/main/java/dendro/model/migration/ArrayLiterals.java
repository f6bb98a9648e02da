package dendro.model.migration;

import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Keeps scripts clear of a fault in GraalJS, seen in each version tried from 23.1 to 25.5: once an array literal has held a
 * fraction, integer arithmetic in it reads its operands as 0, so {@code [5.5, o.a + 3]} ends in 3 the second time.
 * A literal with a spread takes another way through the engine, and an empty spread changes nothing else.
 */
final class ArrayLiterals {
    private ArrayLiterals() {}

    /** @param script free of syntax errors. Its lines keep their numbers. */
    static String withEmptySpreads(String script) {
        NavigableMap<Integer, String> insertions = new TreeMap<>();
        ScriptSyntax.parse(script).accept(new NodeVisitor<>(new LexicalContext()) {
            @Override
            public boolean enterLiteralNode(LiteralNode<?> node) {
                if (node instanceof LiteralNode.ArrayLiteralNode array
                        && !array.hasSpread()
                        && !array.getElementExpressions().contains(null)
                        && array.getElementExpressions().stream().anyMatch(ArrayLiterals::isComputed)) {
                    insertions.put(array.getFinish() - 1, array.hasTrailingComma() ? "...[]" : ",...[]");
                }
                return true;
            }
        });
        StringBuilder changed = new StringBuilder(script);
        insertions.descendingMap().forEach(changed::insert);
        return changed.toString();
    }

    /** A destructuring pattern looks like a literal, but has no such element. */
    private static boolean isComputed(Expression element) {
        return !(element instanceof IdentNode
                || element instanceof BaseNode
                || element instanceof LiteralNode
                || element instanceof ObjectNode
                || element.isTokenType(TokenType.ASSIGN));
    }
}
