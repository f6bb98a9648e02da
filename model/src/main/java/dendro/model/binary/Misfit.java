package dendro.model.binary;

/** A value that its type can't hold. The message says what the type takes, as in "a whole number from 0 to 255". */
final class Misfit extends RuntimeException {
    Misfit(String wanted) {
        super(wanted, null, false, false);
    }
}
