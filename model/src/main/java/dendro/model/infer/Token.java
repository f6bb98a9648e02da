package dendro.model.infer;

/** @param text a word, a number, punctuation, or a string's value after one opening quote */
record Token(String text, int line) {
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
