/**
 * Works out a project file from saves and C++ headers. A {@code SourceSummary} sums the saves up as {@code ValueSummary}s; shapes and
 * headers both become {@code InferredType}s; and {@code Inference} merges those into the file that is there, or into an empty
 * one.
 */
@NullMarked
package dendro.model.infer;

import org.jspecify.annotations.NullMarked;
