package dendro.model.binary;

/** A value that its type can't hold. The message says what the type takes, as in "a whole number from 0 to 255". */
final class UnfitValue extends RuntimeException {
    UnfitValue(String wanted) {
        super(wanted, null, false, false);
    }
}
