/** What is played and by whom: squares and maps, the rules, and the library's strategies beside a student's own. */
@NullMarked
package io.github.snakeengine.examples.lab.setup;

import org.jspecify.annotations.NullMarked;
