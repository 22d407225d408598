package io.github.snakeengine.examples.terminal.cli;

import static java.util.stream.Collectors.joining;

import io.github.snakeengine.examples.terminal.host.Text;
import java.net.URI;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the flags' values. Picocli's own complaints about them are worded for programmers. */
final class Converters {
    private Converters() {}

    static void registerWith(CommandLine command) {
        command.registerConverter(String.class, explained(text -> text, "text"))
                .registerConverter(Path.class, explained(Path::of, "a file's name"))
                .registerConverter(URI.class, explained(URI::create, "an address like http://localhost:8080"))
                .registerConverter(Integer.class, explained(Integer::valueOf, "a whole number within its range"))
                .registerConverter(Integer.TYPE, explained(Integer::valueOf, "a whole number within its range"))
                .registerConverter(Long.TYPE, explained(Long::valueOf, "a whole number within its range"))
                .registerConverter(GameFlags.Preset.class, oneOf(GameFlags.Preset.class))
                .registerConverter(MatchFlags.Mode.class, oneOf(MatchFlags.Mode.class));
    }

    static String nameOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static <E extends Enum<E>> ITypeConverter<E> oneOf(Class<E> choices) {
        String names = EnumSet.allOf(choices).stream().map(Converters::nameOf).collect(joining(", "));
        return explained(text -> Enum.valueOf(choices, text.toUpperCase(Locale.ROOT)), "one of " + names);
    }

    private static <T> ITypeConverter<T> explained(Function<String, T> read, String wanted) {
        return text -> {
            // Java has lost the bytes by now, and a seed or a name without them would be another one.
            if (text.contains(Text.UNDECODED)) {
                throw new TypeConversionException("it is not text in this locale's encoding, "
                        + System.getProperty("native.encoding") + ". Use ASCII, or UTF-8 with LC_ALL=C.UTF-8");
            }
            try {
                return read.apply(text);
            } catch (IllegalArgumentException unreadable) {
                throw new TypeConversionException("'" + text + "' is not " + wanted);
            }
        };
    }
}
