package io.github.snakeengine.examples.terminal.view;

/**
 * A colour, chosen twice: the nearest of eight to a muted one is often black.
 *
 * @param of256 its number among xterm's 256
 * @param of8 its number among the basic eight
 */
record Colour(int of256, int of8) {}
