package dendro.model.infer;

/**
 * @param text a word, a number, punctuation, or a string's value after one opening quote
 * @param doc for a {@code UPROPERTY}, the comment above it
 */
record Token(String text, int line, String doc) {
    Token(String text, int line) {
        this(text, line, "");
    }

    boolean is(String other) {
        return text.equals(other);
    }

    boolean isWord() {
        return Character.isJavaIdentifierStart(text.charAt(0));
    }

    boolean isString() {
        return text.charAt(0) == '"';
    }
}
