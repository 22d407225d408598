package io.github.snakeengine.examples.terminal.solo;

import java.util.function.Function;

/**
 * Which game is played.
 *
 * @param title a few words for the top of the screen
 * @param resizable whether {@code --cols} and {@code --rows} could give it a smaller board
 * @param reseedable whether the player may ask for another seed
 * @param seed the first run's
 * @param start makes a run from a seed
 */
public record Setup(String title, boolean resizable, boolean reseedable, String seed, Function<String, Run> start) {}
