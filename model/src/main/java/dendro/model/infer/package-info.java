/**
 * Reads what a game declares, and works out a project file. C++, Blueprint assets and summaries of saves all become
 * {@code InferredType}s. {@code GameCode} is what the game declares, and {@code Inference} merges that into a project file.
 */
@NullMarked
package dendro.model.infer;

import org.jspecify.annotations.NullMarked;
