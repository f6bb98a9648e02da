package dendro.model.infer;

import dendro.model.Internal;

/**
 * Where the game declares something.
 *
 * @param file relative to the project's folder
 * @param line 0 in an asset
 */
@Internal
public record Place(String file, int line) {
    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}
