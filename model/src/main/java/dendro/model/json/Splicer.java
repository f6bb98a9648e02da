package dendro.model.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a changed tree into the text that the old one came from. What didn't change is copied, not rewritten. */
final class Splicer {
    private final String text;
    private final Layout layout;
    private final StringBuilder out;

    private Splicer(String text) {
        this.text = text;
        this.layout = Layout.of(text);
        this.out = new StringBuilder(text.length() + 64);
    }

    static String splice(String text, Json before, Json after) {
        Splicer splicer = new Splicer(text);
        Span root = Span.root(text);
        splicer.copy(0, root.valueStart());
        splicer.value(root, before, after, "", splicer.layout);
        splicer.copy(root.end(), text.length());
        return splicer.out.toString();
    }

    /** {@code style} is how to write this value if none of its old text can serve. */
    private void value(Span span, Json before, Json after, String margin, Layout style) {
        if (before.equals(after)) {
            copy(span.valueStart(), span.end());
        } else if (before instanceof JsonObject old
                && after instanceof JsonObject now
                && old.size() > 0
                && now.size() > 0) {
            object(new Container(span, margin), old, now);
        } else if (before instanceof JsonArray old
                && after instanceof JsonArray now
                && old.size() > 0
                && now.size() > 0) {
            array(new Container(span, margin), old, now);
        } else {
            out.append(style.write(after, margin));
        }
    }

    private void object(Container container, JsonObject before, JsonObject after) {
        int[] origin = Alignment.withRenames(before, after);
        out.append('{');
        int neighbour = 0;
        for (int i = 0; i < origin.length; i++) {
            boolean fresh = origin[i] == Alignment.NEW;
            neighbour = fresh ? neighbour : origin[i];
            Span old = container.children.get(neighbour);
            Json was = before.value(neighbour);
            Json value = after.value(i);
            String lead = container.lead(i, neighbour, fresh);
            String margin = marginAfter(lead, container.margin);
            Layout style = container.styleLike(old, was);
            out.append(lead);
            if (!fresh && before.key(neighbour).equals(after.key(i))) {
                copy(old.start(), old.keyEnd());
            } else {
                out.append(Layout.quote(after.key(i)));
            }
            if (layout.unreal() && (was instanceof JsonObject) != (value instanceof JsonObject)) {
                out.append(style.colonBefore(value, margin));
            } else {
                copy(old.keyEnd(), old.valueStart());
            }
            entry(old, fresh ? null : was, value, margin, style);
            out.append(i < origin.length - 1 ? container.comma(origin[i]) : container.closing());
        }
        out.append('}');
    }

    private void array(Container container, JsonArray before, JsonArray after) {
        int[] origin = Alignment.of(before, after);
        // Where Unreal puts an element depends on its kind, so there a neighbour of another kind is no model.
        boolean byKind = layout.inlineScalars()
                && container.leadOf(0).equals(layout.beforeElement(before.get(0), container.margin));
        out.append('[');
        int neighbour = 0;
        for (int i = 0; i < origin.length; i++) {
            boolean fresh = origin[i] == Alignment.NEW;
            neighbour = fresh ? neighbour : origin[i];
            Span old = container.children.get(neighbour);
            Json was = before.get(neighbour);
            Json value = after.get(i);
            boolean inPlace = !fresh && (i == 0) == (neighbour == 0) && fitsPlaceOf(was, value);
            String lead = byKind && !inPlace
                    ? layout.beforeElement(value, container.margin)
                    : container.lead(i, neighbour, fresh);
            out.append(lead);
            entry(
                    old,
                    fresh ? null : was,
                    value,
                    marginAfter(lead, container.margin),
                    byKind ? layout : container.styleLike(old, was));
            if (i < origin.length - 1) {
                out.append(container.comma(origin[i]));
            } else if (byKind
                    && !(origin[i] == before.size() - 1 && fitsPlaceOf(was, value))
                    && layout.runsInline(value) != layout.runsInline(before.get(before.size() - 1))) {
                out.append(layout.afterLastElement(value, container.margin));
            } else {
                out.append(container.closing());
            }
        }
        out.append(']');
    }

    /** One scalar takes another's place without a byte around it changing. */
    private boolean fitsPlaceOf(Json was, Json value) {
        return layout.runsInline(was) == layout.runsInline(value) || (!was.isContainer() && !value.isContainer());
    }

    private void entry(Span old, @Nullable Json was, Json value, String margin, Layout style) {
        if (was == null) {
            out.append(style.write(value, margin));
        } else {
            value(old, was, value, margin, style);
        }
    }

    private void copy(int start, int end) {
        // Appending a range goes a character at a time, and a whole string in one copy.
        out.append(text.substring(start, end));
    }

    private static String marginAfter(String lead, String otherwise) {
        int lineBreak = lastLineBreak(lead);
        return lineBreak < 0 ? otherwise : lead.substring(lineBreak + 1);
    }

    private static int lastLineBreak(String text) {
        return Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
    }

    /** The white space and commas of a container that has entries. */
    private final class Container {
        private final Span span;
        private final List<Span> children;
        private final String margin;

        Container(Span span, String margin) {
            this.span = span;
            this.children = span.children(text);
            this.margin = margin;
        }

        String leadOf(int index) {
            return text.substring(
                    children.get(index).lead(), children.get(index).start());
        }

        /** The white space before the entry at {@code position}, which was at, or follows, old entry {@code near}. */
        String lead(int position, int near, boolean fresh) {
            if (position == 0) {
                return leadOf(0);
            }
            if (near > 0 && !fresh) {
                return leadOf(near);
            }
            if (children.size() > 1) {
                return leadOf(Math.max(near, 1));
            }
            return lastLineBreak(leadOf(0)) >= 0 ? leadOf(0) : layout.comma();
        }

        String comma(int index) {
            boolean hadOne = index != Alignment.NEW && index < children.size() - 1;
            return hadOne
                    ? text.substring(
                            children.get(index).end(), children.get(index + 1).lead())
                    : ",";
        }

        String closing() {
            return text.substring(children.get(children.size() - 1).end(), span.end() - 1);
        }

        /** New values go on one line inside a one-line container, and beside a one-line object. */
        Layout styleLike(Span neighbour, Json value) {
            if (lastLineBreak(leadOf(0)) < 0) {
                return layout.onOneLine(text.charAt(span.valueStart()) == '{' ? leadOf(0) : "");
            }
            if (!layout.unreal()
                    && value instanceof JsonObject object
                    && object.size() > 0
                    && lastLineBreak(text.substring(neighbour.valueStart(), neighbour.end())) < 0) {
                return layout.onOneLine(text.charAt(neighbour.valueStart() + 1) == ' ' ? " " : "");
            }
            return layout;
        }
    }
}
