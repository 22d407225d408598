/**
 * What the page sees of the engine, once TeaVM has compiled both to JavaScript. It holds no rule: it only turns the
 * library's types into numbers and strings. The page's engine.d.ts declares the same names for its type checker.
 */
@NullMarked
package io.github.snakeengine.examples.daily.engine;

import org.jspecify.annotations.NullMarked;
