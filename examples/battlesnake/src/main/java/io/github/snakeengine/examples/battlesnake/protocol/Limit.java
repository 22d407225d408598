package io.github.snakeengine.examples.battlesnake.protocol;

/** Refuses a number from outside that is out of range. */
public final class Limit {
    private Limit() {}

    public static int check(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(name + " is " + value + ", but must be from " + least + " to " + most);
        }
        return value;
    }
}
