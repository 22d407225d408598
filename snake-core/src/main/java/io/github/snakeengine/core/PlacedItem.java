package io.github.snakeengine.core;

import java.util.OptionalInt;

/**
 * An item on the board, at one moment.
 *
 * @param kind what it is
 * @param cell where it lies
 * @param life the ticks until it goes; empty if it stays
 */
public record PlacedItem(Item kind, Cell cell, OptionalInt life) {}
