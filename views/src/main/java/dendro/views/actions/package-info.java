/** The Actions screen: the project's named recipes, run on chosen saves or on the rows of a spreadsheet. */
@NullMarked
package dendro.views.actions;

import org.jspecify.annotations.NullMarked;
